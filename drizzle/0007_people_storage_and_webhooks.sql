CREATE TABLE "deliveries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "deliveries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"webhook_id" uuid NOT NULL,
	"event" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"attempts" smallint DEFAULT 0 NOT NULL,
	"attempted_at" timestamp with time zone,
	"due_at" timestamp with time zone DEFAULT now(),
	"response_status" smallint,
	"failure" text
);
--> statement-breakpoint
CREATE TABLE "webhooks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "webhooks_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"workflow_id" uuid NOT NULL,
	"url" text NOT NULL,
	"events" text[] DEFAULT '{}' NOT NULL,
	"format" text NOT NULL,
	"secret" text NOT NULL,
	"origin" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"created_by" text NOT NULL,
	"created_by_id" uuid
);
--> statement-breakpoint
ALTER TABLE "activity" ADD COLUMN "created_by_id" uuid;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "created_by_id" uuid;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "label" text;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "last_used_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "shares" ADD COLUMN "created_by_id" uuid;--> statement-breakpoint
ALTER TABLE "teams" ADD COLUMN "storage_limit" bigint;--> statement-breakpoint
ALTER TABLE "tokens" ADD COLUMN "invitation_hash" text;--> statement-breakpoint
ALTER TABLE "tokens" ADD COLUMN "invitation_expires_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "tokens" ADD COLUMN "last_used_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_webhook_id_webhooks_id_fk" FOREIGN KEY ("webhook_id") REFERENCES "public"."webhooks"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "webhooks" ADD CONSTRAINT "webhooks_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "deliveries_webhook_id_position_index" ON "deliveries" USING btree ("webhook_id","position");--> statement-breakpoint
CREATE INDEX "deliveries_due_at_index" ON "deliveries" USING btree ("due_at") WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX "webhooks_workflow_id_position_index" ON "webhooks" USING btree ("workflow_id","position");--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_invitation_hash_unique" UNIQUE("invitation_hash");--> statement-breakpoint
-- A share link stays as it was made, but for the time of its last use.
DROP TRIGGER immutable ON "shares";--> statement-breakpoint
CREATE TRIGGER immutable BEFORE UPDATE OF id, run_id, secret_hash, label, key, config, created_at, created_by, created_by_id
ON "shares" FOR EACH STATEMENT EXECUTE FUNCTION refuse_update();--> statement-breakpoint
-- The tables that hold a workflow's data, each with the join that finds a row's workflow. They are read from the
-- catalog, so a new table counts as soon as it has a workflow_id, or a foreign key to a table that has one.
CREATE FUNCTION workflow_tables() RETURNS TABLE (name regclass, rows text, workflow text) LANGUAGE sql STABLE AS $$
  WITH direct AS (
    SELECT pg_class.oid FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relkind = 'r' AND attname = 'workflow_id'
      AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'workflows'::regclass)
  )
  SELECT oid::regclass, format('%s AS own', oid::regclass), 'own.workflow_id' FROM direct
  UNION ALL (
    SELECT DISTINCT ON (conrelid) conrelid::regclass,
      format('%s AS own JOIN %s AS parent ON own.%I = parent.%I', conrelid::regclass, confrelid::regclass, own.attname, parent.attname),
      'parent.workflow_id'
    FROM pg_constraint
    JOIN pg_attribute own ON own.attrelid = conrelid AND ARRAY[own.attnum] = conkey
    JOIN pg_attribute parent ON parent.attrelid = confrelid AND ARRAY[parent.attnum] = confkey
    WHERE contype = 'f' AND confrelid IN (SELECT oid FROM direct) AND conrelid NOT IN (SELECT oid FROM direct)
    ORDER BY conrelid, own.attnotnull DESC
  )
$$;--> statement-breakpoint
-- What a team's workflows take in each of those tables. A value counts as it is stored, compressed, and a row counts
-- 100 bytes more for its header and its entries in indexes.
CREATE FUNCTION stored_bytes(team uuid) RETURNS TABLE (workflow uuid, bytes bigint) LANGUAGE plpgsql STABLE AS $$
DECLARE
  owned uuid[] := array(SELECT id FROM workflows WHERE team_id = team);
  source record;
  size text;
BEGIN
  FOR source IN SELECT * FROM workflow_tables() LOOP
    SELECT string_agg(format('coalesce(pg_column_size(own.%I), 0)', attname), ' + ') INTO size
    FROM pg_attribute WHERE attrelid = source.name AND attnum > 0 AND NOT attisdropped;
    RETURN QUERY EXECUTE format(
      'SELECT %1$s, sum(100 + %2$s) FROM %3$s WHERE %1$s = ANY ($1) GROUP BY 1', source.workflow, size, source.rows
    ) USING owned;
  END LOOP;
END
$$;
