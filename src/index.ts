import { createApp } from './app.ts';
import { scheduled } from './scheduled.ts';

export default { fetch: createApp().fetch, scheduled };
