-- Postgres's own compression takes most of the time that storing a run does. A server built without LZ4 keeps it.
DO $$ BEGIN
  IF EXISTS (SELECT FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY (enumvals)) THEN
    EXECUTE 'ALTER TABLE contents ALTER COLUMN body SET COMPRESSION lz4';
    EXECUTE 'ALTER TABLE keys ALTER COLUMN body SET COMPRESSION lz4';
  END IF;
END $$;
