import type { Bundle, Create, PlainInputField } from 'zapier-platform-core';
import { call, workflowPath } from './api.ts';
import { asForm, recordInputs } from './record.ts';
import { WORKFLOW_FIELD } from './workflows.ts';

const VERSION_FIELD: PlainInputField = {
  key: 'version',
  label: 'Version',
  helpText: 'Change it whenever you change the Zap or its prompt, so that versions can be compared.',
};

const RUN_FIELD: PlainInputField = {
  key: 'run',
  label: 'Run',
  required: true,
  helpText: 'One name for all the records of this test, such as `monday-1`. Use a new one for each attempt.',
};

export const sendTestRecord: Create = {
  key: 'test_record',
  noun: 'Record',
  display: {
    label: 'Send a Test Record',
    description: "Adds what the Zap did with one of the key's records to a run, which is graded when the last arrives.",
  },
  operation: {
    inputFields: [WORKFLOW_FIELD, RUN_FIELD, VERSION_FIELD, recordInputs],
    perform(z, bundle: Bundle) {
      const run = encodeURIComponent(String(bundle.inputData.run));
      return call<object>(z, bundle, `${workflowPath(bundle)}/runs/${run}/records`, asForm(bundle));
    },
    sample: { name: 'monday-1', status: 'collecting', received: 1, expected: 60, completed: false },
  },
};

export const sendLiveRecord: Create = {
  key: 'live_record',
  noun: 'Record',
  display: {
    label: 'Send a Live Record',
    description: 'Records what the Zap did with real work, so that a sample of it can be checked.',
  },
  operation: {
    inputFields: [WORKFLOW_FIELD, VERSION_FIELD, recordInputs],
    perform: (z, bundle) => call<object>(z, bundle, `${workflowPath(bundle)}/live`, asForm(bundle)),
    sample: { received: 1, repeated: 0 },
  },
};
