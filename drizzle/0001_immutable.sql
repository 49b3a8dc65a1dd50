-- What was stored never changes. Rows go only when their workflow or their last run is deleted.
CREATE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'rows of % are immutable', TG_TABLE_NAME;
END
$$;
--> statement-breakpoint
DO $$
DECLARE
  immutable text;
BEGIN
  FOREACH immutable IN ARRAY ARRAY['configs', 'keys', 'key_versions', 'key_records', 'inputs', 'contents', 'rulings', 'shares', 'activity'] LOOP
    EXECUTE format('CREATE TRIGGER immutable BEFORE UPDATE ON %I FOR EACH STATEMENT EXECUTE FUNCTION refuse_update()', immutable);
  END LOOP;
END
$$;
