ALTER TABLE "runs" ADD COLUMN "refused_ids" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "former_versions" text[] DEFAULT '{}' NOT NULL;