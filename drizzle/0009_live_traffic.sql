CREATE TABLE "live_alerts" (
	"workflow_id" uuid NOT NULL,
	"code" text NOT NULL,
	"message" text NOT NULL,
	"since" timestamp with time zone NOT NULL,
	CONSTRAINT "live_alerts_workflow_id_code_pk" PRIMARY KEY("workflow_id","code")
);
--> statement-breakpoint
CREATE TABLE "live_arrivals" (
	"workflow_id" uuid NOT NULL,
	"hour" timestamp with time zone NOT NULL,
	"records" integer NOT NULL,
	CONSTRAINT "live_arrivals_workflow_id_hour_pk" PRIMARY KEY("workflow_id","hour")
);
--> statement-breakpoint
CREATE TABLE "live_checks" (
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "live_checks_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workflow_id" uuid NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"round" integer,
	"verdict" text NOT NULL,
	"correction" text NOT NULL,
	"note" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	"created_by_id" uuid,
	CONSTRAINT "live_checks_workflow_id_sequence_pk" PRIMARY KEY("workflow_id","sequence")
);
--> statement-breakpoint
CREATE TABLE "live_draws" (
	"workflow_id" uuid NOT NULL,
	"round" integer NOT NULL,
	"position" integer NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"version" text NOT NULL,
	"stratum" text NOT NULL,
	"verdict" text,
	"holder" text,
	"held_until" timestamp with time zone,
	CONSTRAINT "live_draws_workflow_id_round_position_pk" PRIMARY KEY("workflow_id","round","position"),
	CONSTRAINT "live_draws_id_workflow_id_unique" UNIQUE("id","workflow_id")
);
--> statement-breakpoint
CREATE TABLE "live_keyed" (
	"workflow_id" uuid NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	CONSTRAINT "live_keyed_workflow_id_id_pk" PRIMARY KEY("workflow_id","id")
);
--> statement-breakpoint
CREATE TABLE "live_labels" (
	"workflow_id" uuid NOT NULL,
	"day" timestamp with time zone NOT NULL,
	"label" text NOT NULL,
	"records" integer NOT NULL,
	CONSTRAINT "live_labels_workflow_id_day_label_pk" PRIMARY KEY("workflow_id","day","label")
);
--> statement-breakpoint
CREATE TABLE "live_records" (
	"workflow_id" uuid NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"round" integer NOT NULL,
	"failed" boolean NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"version" text NOT NULL,
	"route" text NOT NULL,
	"stratum" text NOT NULL,
	"digest" text NOT NULL,
	"body" text NOT NULL,
	"input" text,
	"fields" text,
	CONSTRAINT "live_records_workflow_id_id_pk" PRIMARY KEY("workflow_id","id")
);
--> statement-breakpoint
CREATE TABLE "live_rounds" (
	"workflow_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"covers" integer NOT NULL,
	"size" integer NOT NULL,
	"routes" text NOT NULL,
	"stamp" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	"created_by_id" uuid,
	CONSTRAINT "live_rounds_workflow_id_number_pk" PRIMARY KEY("workflow_id","number")
);
--> statement-breakpoint
CREATE TABLE "live_shares" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "live_shares_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workflow_id" uuid NOT NULL,
	"secret_hash" text NOT NULL,
	"label" text,
	"statement" text NOT NULL,
	"last_used_at" timestamp with time zone,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	"created_by_id" uuid,
	CONSTRAINT "live_shares_secret_hash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "live_streams" (
	"workflow_id" uuid PRIMARY KEY NOT NULL,
	"records" bigint DEFAULT 0 NOT NULL,
	"record_bytes" bigint DEFAULT 0 NOT NULL,
	"first_received_at" timestamp with time zone,
	"last_received_at" timestamp with time zone,
	"next_round" integer DEFAULT 1 NOT NULL,
	"flagged_by" text,
	"stale_after" text COLLATE "C",
	"oldest_input_at" timestamp with time zone,
	"revision" integer DEFAULT 0 NOT NULL,
	"watched_hour" integer,
	"refused" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "live_tallies" (
	"workflow_id" uuid NOT NULL,
	"hour" timestamp with time zone NOT NULL,
	"round" integer NOT NULL,
	"version" text NOT NULL,
	"route" text NOT NULL,
	"stratum" text NOT NULL,
	"records" integer NOT NULL,
	"failed" integer NOT NULL,
	CONSTRAINT "live_tallies_pk" PRIMARY KEY("workflow_id","hour","round","version","route","stratum")
);
--> statement-breakpoint
ALTER TABLE "live_alerts" ADD CONSTRAINT "live_alerts_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_arrivals" ADD CONSTRAINT "live_arrivals_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_checks" ADD CONSTRAINT "live_checks_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_draws" ADD CONSTRAINT "live_draws_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_keyed" ADD CONSTRAINT "live_keyed_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_labels" ADD CONSTRAINT "live_labels_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_rounds" ADD CONSTRAINT "live_rounds_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_shares" ADD CONSTRAINT "live_shares_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_streams" ADD CONSTRAINT "live_streams_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "live_tallies" ADD CONSTRAINT "live_tallies_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "live_checks_workflow_id_id_sequence_index" ON "live_checks" USING btree ("workflow_id","id","sequence");--> statement-breakpoint
CREATE INDEX "live_records_workflow_id_at_index" ON "live_records" USING btree ("workflow_id","at");--> statement-breakpoint
CREATE INDEX "live_records_workflow_id_round_id_index" ON "live_records" USING btree ("workflow_id","round","id");--> statement-breakpoint
CREATE INDEX "live_records_workflow_id_route_index" ON "live_records" USING btree ("workflow_id","route") WHERE "live_records"."stratum" = 'unknown';--> statement-breakpoint
CREATE INDEX "live_shares_workflow_id_position_index" ON "live_shares" USING btree ("workflow_id","position");--> statement-breakpoint
CREATE INDEX "live_tallies_workflow_id_round_index" ON "live_tallies" USING btree ("workflow_id","round");--> statement-breakpoint
-- Checking a foreign key row by row would slow every post. Records are written only under their stream's lock, which a
-- delete waits for.
CREATE FUNCTION delete_live_records() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM live_records WHERE workflow_id = OLD.workflow_id;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER cascade AFTER DELETE ON live_streams FOR EACH ROW EXECUTE FUNCTION delete_live_records();
--> statement-breakpoint
CREATE TRIGGER immutable BEFORE UPDATE ON live_rounds FOR EACH STATEMENT EXECUTE FUNCTION refuse_update();
--> statement-breakpoint
CREATE TRIGGER immutable BEFORE UPDATE ON live_checks FOR EACH STATEMENT EXECUTE FUNCTION refuse_update();
--> statement-breakpoint
-- There can be millions of live records, so their stream keeps their size, and they are not read to measure it.
CREATE OR REPLACE FUNCTION stored_bytes(team uuid) RETURNS TABLE (workflow uuid, bytes bigint) LANGUAGE plpgsql STABLE AS $$
DECLARE
  owned uuid[] := array(SELECT id FROM workflows WHERE team_id = team);
  source record;
  size text;
BEGIN
  FOR source IN SELECT * FROM workflow_tables() WHERE name <> 'live_records'::regclass LOOP
    SELECT string_agg(format('coalesce(pg_column_size(own.%I), 0)', attname), ' + ') INTO size
    FROM pg_attribute WHERE attrelid = source.name AND attnum > 0 AND NOT attisdropped;
    RETURN QUERY EXECUTE format(
      'SELECT %1$s, sum(100 + %2$s) FROM %3$s WHERE %1$s = ANY ($1) GROUP BY 1', source.workflow, size, source.rows
    ) USING owned;
  END LOOP;
  RETURN QUERY SELECT workflow_id, record_bytes FROM live_streams WHERE workflow_id = ANY (owned);
END
$$;
