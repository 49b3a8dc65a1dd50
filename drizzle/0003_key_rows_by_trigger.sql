ALTER TABLE "inputs" DROP CONSTRAINT "inputs_workflow_id_workflows_id_fk";
--> statement-breakpoint
ALTER TABLE "key_records" DROP CONSTRAINT "key_records_workflow_id_workflows_id_fk";
--> statement-breakpoint
-- These rows are written only beside a row of `keys`, whose own foreign key makes a delete wait for them.
CREATE FUNCTION delete_key_rows() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  DELETE FROM key_records WHERE workflow_id = OLD.id;
  DELETE FROM inputs WHERE workflow_id = OLD.id;
  RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER cascade AFTER DELETE ON workflows FOR EACH ROW EXECUTE FUNCTION delete_key_rows();
