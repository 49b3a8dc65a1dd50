CREATE TABLE "activity" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "activity_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workflow_id" uuid NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"detail" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "awaited" (
	"run_id" bigint NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	CONSTRAINT "awaited_run_id_id_pk" PRIMARY KEY("run_id","id")
);
--> statement-breakpoint
CREATE TABLE "baselines" (
	"workflow_id" uuid PRIMARY KEY NOT NULL,
	"run_id" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "configs" (
	"workflow_id" uuid NOT NULL,
	"fingerprint" text NOT NULL,
	"format" smallint NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "configs_workflow_id_fingerprint_pk" PRIMARY KEY("workflow_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "contents" (
	"workflow_id" uuid NOT NULL,
	"fingerprint" text NOT NULL,
	"format" smallint NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "contents_workflow_id_fingerprint_pk" PRIMARY KEY("workflow_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "inputs" (
	"workflow_id" uuid NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"digest" text NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "inputs_workflow_id_id_digest_pk" PRIMARY KEY("workflow_id","id","digest")
);
--> statement-breakpoint
CREATE TABLE "key_records" (
	"workflow_id" uuid NOT NULL,
	"key" text NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"body" text NOT NULL,
	"input_digest" text NOT NULL,
	CONSTRAINT "key_records_workflow_id_key_id_pk" PRIMARY KEY("workflow_id","key","id")
);
--> statement-breakpoint
CREATE TABLE "key_versions" (
	"workflow_id" uuid NOT NULL,
	"sequence" integer NOT NULL,
	"fingerprint" text NOT NULL,
	"parent" text,
	"reason" text,
	"config" text NOT NULL,
	"reading" text NOT NULL,
	"records" integer NOT NULL,
	"size" integer NOT NULL,
	"input_size" integer NOT NULL,
	"changes" text NOT NULL,
	"notes" text[] DEFAULT '{}' NOT NULL,
	"warnings" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	CONSTRAINT "key_versions_workflow_id_sequence_pk" PRIMARY KEY("workflow_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "keys" (
	"workflow_id" uuid NOT NULL,
	"fingerprint" text NOT NULL,
	"format" smallint NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "keys_workflow_id_fingerprint_pk" PRIMARY KEY("workflow_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "rulings" (
	"workflow_id" uuid NOT NULL,
	"sequence" integer NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"output" text NOT NULL,
	"value" text NOT NULL,
	"ruling" text NOT NULL,
	"added" boolean NOT NULL,
	"note" text,
	"ruled_by" text,
	"ruled_on" text,
	"key" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	CONSTRAINT "rulings_workflow_id_sequence_pk" PRIMARY KEY("workflow_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "run_records" (
	"run_id" bigint NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"hash" text NOT NULL,
	"body" text,
	CONSTRAINT "run_records_run_id_id_pk" PRIMARY KEY("run_id","id")
);
--> statement-breakpoint
CREATE TABLE "runs" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "runs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workflow_id" uuid NOT NULL,
	"name" text NOT NULL,
	"version" text,
	"key" text NOT NULL,
	"config" text NOT NULL,
	"fingerprint" text,
	"format" smallint NOT NULL,
	"result" text,
	"expected" integer NOT NULL,
	"received" integer DEFAULT 0 NOT NULL,
	"size" integer DEFAULT 0 NOT NULL,
	"notes" text[] DEFAULT '{}' NOT NULL,
	"inputs_checked" boolean DEFAULT true NOT NULL,
	"stated" integer DEFAULT 0 NOT NULL,
	"outputs_seen" text[] DEFAULT '{}' NOT NULL,
	"answered" boolean DEFAULT false NOT NULL,
	"refused" text[] DEFAULT '{}' NOT NULL,
	"claimed_at" timestamp with time zone,
	"stamp" uuid,
	"note" text,
	"discarded" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	CONSTRAINT "runs_name_workflow_id_unique" UNIQUE("name","workflow_id")
);
--> statement-breakpoint
CREATE TABLE "shares" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "shares_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"run_id" bigint NOT NULL,
	"secret_hash" text NOT NULL,
	"format" smallint NOT NULL,
	"report" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	CONSTRAINT "shares_secret_hash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "teams" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "teams_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "teams_position_unique" UNIQUE("position")
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "tokens_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"team_id" uuid NOT NULL,
	"name" text NOT NULL,
	"scopes" text[] DEFAULT '{}' NOT NULL,
	"secret_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "tokens_secret_hash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "workflows" (
	"id" uuid PRIMARY KEY NOT NULL,
	"team_id" uuid NOT NULL,
	"name" text NOT NULL,
	"config" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "workflows_team_id_name_unique" UNIQUE("team_id","name")
);
--> statement-breakpoint
ALTER TABLE "activity" ADD CONSTRAINT "activity_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "awaited" ADD CONSTRAINT "awaited_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "baselines" ADD CONSTRAINT "baselines_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "configs" ADD CONSTRAINT "configs_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contents" ADD CONSTRAINT "contents_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inputs" ADD CONSTRAINT "inputs_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "key_records" ADD CONSTRAINT "key_records_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "key_versions" ADD CONSTRAINT "key_versions_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "keys" ADD CONSTRAINT "keys_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "run_records" ADD CONSTRAINT "run_records_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "runs" ADD CONSTRAINT "runs_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shares" ADD CONSTRAINT "shares_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflows" ADD CONSTRAINT "workflows_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "activity_workflow_id_id_index" ON "activity" USING btree ("workflow_id","id");--> statement-breakpoint
CREATE INDEX "key_versions_workflow_id_fingerprint_index" ON "key_versions" USING btree ("workflow_id","fingerprint");--> statement-breakpoint
CREATE INDEX "rulings_workflow_id_id_index" ON "rulings" USING btree ("workflow_id","id");--> statement-breakpoint
CREATE INDEX "runs_workflow_id_id_index" ON "runs" USING btree ("workflow_id","id");--> statement-breakpoint
CREATE INDEX "runs_version_workflow_id_id_index" ON "runs" USING btree ("version","workflow_id","id");--> statement-breakpoint
CREATE INDEX "shares_run_id_position_index" ON "shares" USING btree ("run_id","position");--> statement-breakpoint
CREATE INDEX "tokens_team_id_position_index" ON "tokens" USING btree ("team_id","position");