ALTER TABLE "baselines" ALTER COLUMN "run_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "baselines" ADD COLUMN "version" text;--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_run_or_version" CHECK (num_nonnulls(run_id, version) = 1);