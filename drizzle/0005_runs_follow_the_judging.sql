ALTER TABLE "runs" ADD COLUMN "judging" smallint DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "key_conflicts" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "missing" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
CREATE INDEX "runs_collecting_index" ON "runs" USING btree ("workflow_id") WHERE fingerprint is null;--> statement-breakpoint
-- A collecting run keeps the first ids that it lacks, in place of all of them.
UPDATE runs SET missing = array(SELECT id FROM awaited WHERE run_id = runs.id ORDER BY id LIMIT 100)
WHERE fingerprint IS NULL AND received > 0;--> statement-breakpoint
UPDATE runs SET version = NULL, missing = array(
  SELECT id FROM key_records WHERE workflow_id = runs.workflow_id AND key = runs.key ORDER BY id LIMIT 100)
WHERE received = 0;--> statement-breakpoint
DROP TABLE "awaited";--> statement-breakpoint
-- A share link keeps the key and the config of its report, in place of the report. A report begins with the two.
ALTER TABLE "shares" ADD COLUMN "key" text, ADD COLUMN "config" text;--> statement-breakpoint
ALTER TABLE "shares" DISABLE TRIGGER immutable;--> statement-breakpoint
UPDATE shares SET
  key = substring(report FROM '"key":"([0-9a-f]{64})"'),
  config = substring(report FROM '"config":"([0-9a-f]{64})"');--> statement-breakpoint
ALTER TABLE "shares" ENABLE TRIGGER immutable;--> statement-breakpoint
ALTER TABLE "shares" ALTER COLUMN "key" SET NOT NULL, ALTER COLUMN "config" SET NOT NULL,
  DROP COLUMN "format", DROP COLUMN "report";
