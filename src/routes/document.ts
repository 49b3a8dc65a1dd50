import { describeApi, type Example } from './openapi/describe.ts';
import examples from './openapi/examples.json';

/** The server and `npm run generate` both call this, so the served document and openapi.json agree. */
export function openApiDocument(): object {
  return describeApi(examples as Example[]);
}
