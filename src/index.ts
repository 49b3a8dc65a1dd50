import { createApp } from './app.ts';
import { behindQueue } from './routes/middleware/queue.ts';
import { scheduled } from './scheduled.ts';

export default { fetch: behindQueue(createApp()), scheduled };
