-- Each version of a key held a copy of every record. Now a record has one row for as long as it stays the same.
CREATE TABLE stretches AS
SELECT workflow_id, id, body, input_digest, min(sequence) AS since, nullif(max(sequence), max(latest)) + 1 AS until
FROM (
  SELECT version.workflow_id, sequence, latest, id, body, input_digest,
    sequence - row_number() OVER (PARTITION BY version.workflow_id, id, body ORDER BY sequence) AS stretch
  FROM (
    SELECT workflow_id, sequence, fingerprint, max(sequence) OVER (PARTITION BY workflow_id) AS latest FROM key_versions
  ) AS version
  JOIN key_records ON key_records.workflow_id = version.workflow_id AND key = fingerprint
) AS copies
GROUP BY workflow_id, id, body, input_digest, stretch;--> statement-breakpoint
DROP TABLE "key_records";--> statement-breakpoint
CREATE TABLE "key_records" (
	"workflow_id" uuid NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"since" integer NOT NULL,
	"until" integer,
	"body" text NOT NULL,
	"sheet" text,
	"input_digest" text NOT NULL,
	"erased" boolean DEFAULT false NOT NULL,
	CONSTRAINT "key_records_workflow_id_id_since_pk" PRIMARY KEY("workflow_id","id","since")
);--> statement-breakpoint
INSERT INTO key_records (workflow_id, id, since, until, body, input_digest)
SELECT workflow_id, id, since, until, body, input_digest FROM stretches ORDER BY workflow_id, id, since;--> statement-breakpoint
DROP TABLE stretches;--> statement-breakpoint
-- The sheet's form of a record is the record without the values that rulings had added while that row was current.
WITH latest_rulings AS (
  SELECT DISTINCT ON (record.workflow_id, record.id, since, output, value)
    record.workflow_id, record.id, since, output, value, added
  FROM rulings
  JOIN key_records AS record ON record.workflow_id = rulings.workflow_id AND record.id = rulings.id
  LEFT JOIN key_versions AS ended ON ended.workflow_id = record.workflow_id AND ended.sequence = until
  WHERE rulings.created_at < coalesce(ended.created_at, 'infinity')
  ORDER BY record.workflow_id, record.id, since, output, value, rulings.sequence DESC
), ruled AS (
  SELECT workflow_id, id, since, jsonb_agg(jsonb_build_array(output, value)) AS added_values
  FROM latest_rulings WHERE added GROUP BY workflow_id, id, since
), sheets AS MATERIALIZED (
  SELECT workflow_id, id, since, line, jsonb_set(line, '{2}', (
    SELECT jsonb_agg((
      SELECT coalesce(jsonb_agg(slot ORDER BY slot_place), '[]')
      FROM jsonb_array_elements(answer) WITH ORDINALITY AS slots (slot, slot_place)
      WHERE jsonb_build_array(outputs -> (place::int - 1), slot) NOT IN (SELECT jsonb_array_elements(added_values))
    ) ORDER BY place)
    FROM jsonb_array_elements(line -> 2) WITH ORDINALITY AS answers (answer, place)
  )) AS sheet
  FROM (
    -- jsonb cannot hold a NUL or half of a character. Such a record's rulings become part of its sheet.
    SELECT ruled.*, CASE WHEN record.body !~ '\\u(0000|d[89a-f])' THEN record.body::jsonb END AS line,
      split_part(keys.body, E'\n', 1)::jsonb -> 'outputs' AS outputs
    FROM ruled
    JOIN key_records AS record USING (workflow_id, id, since)
    JOIN key_versions AS version ON version.workflow_id = ruled.workflow_id AND version.sequence = since
    JOIN keys ON keys.workflow_id = version.workflow_id AND keys.fingerprint = version.fingerprint
  ) AS parsed
)
-- jsonb writes a space after each comma, which a canonical line lacks.
UPDATE key_records SET sheet = regexp_replace(sheets.sheet::text, '("(?:[^"\\]|\\.)*")| ', '\1', 'g') FROM sheets
WHERE (key_records.workflow_id, key_records.id, key_records.since) = (sheets.workflow_id, sheets.id, sheets.since)
  AND sheets.sheet <> line;--> statement-breakpoint
CREATE INDEX "key_records_ruled_index" ON "key_records" USING btree ("workflow_id") WHERE sheet is not null;--> statement-breakpoint
CREATE TRIGGER immutable BEFORE UPDATE OF workflow_id, id, since, body, input_digest ON key_records
FOR EACH STATEMENT EXECUTE FUNCTION refuse_update();--> statement-breakpoint
DROP TABLE "keys";--> statement-breakpoint
-- A ruling's value can now be a list, so it is kept as JSON.
ALTER TABLE "rulings" ALTER COLUMN "output" DROP NOT NULL, DROP COLUMN "added", ALTER COLUMN "value" DROP NOT NULL,
  ALTER COLUMN "value" TYPE text USING to_json("value")::text;
--> statement-breakpoint
ALTER TABLE "key_versions" ADD COLUMN "created_by_id" uuid;--> statement-breakpoint
ALTER TABLE "rulings" ADD COLUMN "created_by_id" uuid;
