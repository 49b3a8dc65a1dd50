import { createApp } from './app.ts';
import { behindQueue } from './routes/middleware/queue.ts';

export default { fetch: behindQueue(createApp()) };
