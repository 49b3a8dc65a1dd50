/** What Neon's proxy allows, by the defaults in its source. Its docs allow more, but Unseen keeps within these. */
export const NEON = {
  queriesPerSecond: 200,
  /** So many queries can be sent at once, after a pause. */
  burst: 500,
  /** A request may be this large, and so may its reply. */
  messageBytes: 10 * 1024 * 1024,
} as const;
