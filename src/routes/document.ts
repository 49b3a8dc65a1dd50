import { describeApi, type Example } from './openapi/describe.ts';
import examples from './openapi/examples.json';

/** What `npm run generate` writes to openapi.json. */
export function openApiDocument(): object {
  return describeApi(examples as Example[]);
}
