import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { CommandError } from '../command-error.ts';

export type Unlock = () => void;

/** Linux's abstract sockets and Windows's pipes are not files, so a crash leaves nothing behind. */
const SOCKET_PREFIXES: Partial<Record<NodeJS.Platform, string>> = { linux: '\0', win32: '\\\\.\\pipe\\' };
/** Opens and locks a file in one step on macOS and the BSDs. Node has no name for it. */
const O_EXLOCK = 0x20;

/** Two processes would ruin one PGlite folder. The system holds this lock, so it ends however its owner does. */
export async function lockFolder(folder: string): Promise<Unlock> {
  const prefix = SOCKET_PREFIXES[process.platform];
  try {
    return prefix ? await holdSocket(prefix, folder) : holdFile(folder);
  } catch (error) {
    if (!['EADDRINUSE', 'EAGAIN'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    throw new CommandError(
      `Another Unseen is using the data folder ${folder}. Stop it, or choose another with --data.`,
    );
  }
}

async function holdSocket(prefix: string, folder: string): Promise<Unlock> {
  const name = createHash('sha256').update(realpathSync.native(folder)).digest('hex');
  const socket = createServer((connection) => connection.destroy());
  await once(socket.listen(`${prefix}unseen-${name}`).unref(), 'listening');
  return () => socket.close();
}

function holdFile(folder: string): Unlock {
  const file = openSync(join(folder, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK, 0o600);
  return () => closeSync(file);
}
