DROP INDEX "live_records_workflow_id_at_index";--> statement-breakpoint
DROP INDEX "live_records_workflow_id_round_id_index";--> statement-breakpoint
CREATE INDEX "live_records_workflow_id_at_index" ON "live_records" USING btree ("workflow_id","at") WHERE "live_records"."at" is not null;--> statement-breakpoint
CREATE INDEX "live_records_workflow_id_round_id_index" ON "live_records" USING btree ("workflow_id","round","id") WHERE "live_records"."round" is not null;