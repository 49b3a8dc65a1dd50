export function authorship({ createdAt, createdBy }: { createdAt: Date; createdBy: string }): {
  created_at: string;
  created_by: string;
} {
  return { created_at: createdAt.toISOString(), created_by: createdBy };
}
