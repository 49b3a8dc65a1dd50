import { once } from 'node:events';
import { WebSocket } from 'undici';

export interface HeapWatch {
  /** The most megabytes that were alive at any stop during the job: on the heap, and (with buffers). */
  peakDuring(job: () => Promise<unknown>): Promise<string>;
  close(): void;
}

interface Usage {
  usedSize: number;
  backingStorageSize: number;
}

/** Reads the isolate's live heap through the inspector, after a full collection, each time that it stops. */
export async function watchHeap(inspectorUrl: string): Promise<HeapWatch> {
  const socket = new WebSocket(inspectorUrl.replace(/^http/, 'ws'));
  const replies = new Map<number, (result: never) => void>();
  const call = <T>(method: string, params = {}): Promise<T> =>
    new Promise((resolve) => {
      const id = replies.set(replies.size + 1, resolve).size;
      socket.send(JSON.stringify({ id, method, params }));
    });

  let [heap, withBuffers] = [0, 0];
  const measure = async (): Promise<void> => {
    // Asking for a profile collects garbage at once, which collectGarbage does not do while the isolate is stopped.
    await call('HeapProfiler.getSamplingProfile');
    const { usedSize, backingStorageSize } = await call<Usage>('Runtime.getHeapUsage');
    [heap, withBuffers] = [Math.max(heap, usedSize), Math.max(withBuffers, usedSize + backingStorageSize)];
    await call('Debugger.resume');
  };
  socket.addEventListener('message', ({ data }) => {
    const { id, result, error, method } = JSON.parse(data);
    if (error) throw new Error(`The inspector refused a call: ${error.message}`);
    if (id) replies.get(id)!(result as never);
    if (method === 'Debugger.paused') void measure();
  });

  await once(socket, 'open');
  await call('Debugger.enable');
  await call('HeapProfiler.startSampling', { samplingInterval: 2 ** 30 });
  return {
    async peakDuring(job) {
      [heap, withBuffers] = [0, 0];
      await job();
      return `${Math.round(heap / 1e6)} (${Math.round(withBuffers / 1e6)})`;
    },
    close: () => socket.close(),
  };
}
