ALTER TABLE "live_draws" DROP CONSTRAINT "live_draws_id_workflow_id_unique";--> statement-breakpoint
DROP INDEX "live_records_workflow_id_route_index";--> statement-breakpoint
ALTER TABLE "live_draws" ADD COLUMN "route" text;--> statement-breakpoint
UPDATE live_draws SET route = record.route FROM live_records AS record
WHERE record.workflow_id = live_draws.workflow_id AND record.id = live_draws.id;--> statement-breakpoint
ALTER TABLE "live_draws" ALTER COLUMN "route" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "live_records" ADD COLUMN "arrived_early_at" timestamp with time zone;--> statement-breakpoint
-- No record's own arrival was stored, and none can have come later than its stream's last.
UPDATE live_records SET arrived_early_at = stream.last_received_at FROM live_streams AS stream
WHERE stream.workflow_id = live_records.workflow_id AND live_records.at > stream.last_received_at;--> statement-breakpoint
CREATE INDEX "live_draws_id_workflow_id_index" ON "live_draws" USING btree ("id","workflow_id");--> statement-breakpoint
CREATE INDEX "live_records_workflow_id_arrived_early_at_index" ON "live_records" USING btree ("workflow_id","arrived_early_at") WHERE "live_records"."arrived_early_at" is not null;