import { randomBytes } from 'node:crypto';
import { fingerprint } from '../engine/canonical.ts';

/** A secret is 256 random bits, which cannot be guessed, so a plain hash is enough to store it by. */
export function newSecret(prefix = ''): { secret: string; secretHash: string } {
  const secret = prefix + randomBytes(32).toString('hex');
  return { secret, secretHash: hashSecret(secret) };
}

export function hashSecret(secret: string): string {
  return fingerprint(secret);
}
