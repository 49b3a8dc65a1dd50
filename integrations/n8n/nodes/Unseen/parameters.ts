import type { IDisplayOptions, INodeProperties } from 'n8n-workflow';
import { OPERATIONS } from './operations.ts';
import { WORKFLOW_PICKER } from './workflow-picker.ts';

/** A parameter shows for the operations that read it. */
function shownFor(setting: string): IDisplayOptions {
  return {
    show: { operation: Object.keys(OPERATIONS).filter((name) => OPERATIONS[name]!.settings.includes(setting)) },
  };
}

const SETTINGS: INodeProperties[] = [
  {
    displayName: 'Run',
    name: 'run',
    type: 'string',
    required: true,
    default: '={{ "n8n-" + $execution.id }}',
    description: "The run's name. Each test needs one of its own.",
  },
  {
    displayName: 'Version',
    name: 'version',
    type: 'string',
    default: '',
    placeholder: 'e.g. v1',
    description: 'Change it whenever you change a prompt, a model or a rule',
  },
  {
    displayName: 'All Records Are Here',
    name: 'isLast',
    type: 'boolean',
    default: true,
    description: 'Whether to fail if the run still lacks records. Turn this off inside a loop.',
  },
  { displayName: 'Config', name: 'config', type: 'json', required: true, default: '{}' },
  {
    displayName: 'Add to the Current Key',
    name: 'add',
    type: 'boolean',
    default: false,
    description: "Whether to keep the key's other records. Otherwise these items are the whole key.",
  },
  {
    displayName: 'Reason',
    name: 'reason',
    type: 'string',
    default: '',
    description: 'Needed only to change or remove a record that is already frozen',
  },
  {
    displayName: 'Earlier Version',
    name: 'before_version',
    type: 'string',
    default: '',
    description: "Leave it empty to compare with the workflow's baseline",
  },
  { displayName: 'Later Version', name: 'after_version', type: 'string', required: true, default: '' },
  {
    displayName: 'From',
    name: 'from',
    type: 'string',
    default: '',
    placeholder: 'e.g. 2026-03-01',
    description: 'The first day of the period. Leave it empty to start with the first record.',
  },
  {
    displayName: 'To',
    name: 'to',
    type: 'string',
    default: '',
    placeholder: 'e.g. 2026-04-01',
    description: 'The day after the period. Leave it empty to end with the latest record.',
  },
];

export const PARAMETERS: INodeProperties[] = [
  {
    displayName: 'Operation',
    name: 'operation',
    type: 'options',
    noDataExpression: true,
    default: 'postRun',
    options: [
      {
        name: 'Freeze a Key',
        value: 'freezeKey',
        action: 'Freeze a key',
        description: 'Store the items as the right answers',
      },
      {
        name: 'Get a Comparison',
        value: 'getComparison',
        action: 'Get a comparison',
        description: 'Find out whether a change helped',
      },
      { name: 'Get a Report', value: 'getReport', action: 'Get a report', description: "Get all of a run's figures" },
      {
        name: 'Get a Statement',
        value: 'getStatement',
        action: 'Get a statement',
        description: 'Get the silent error rate of live traffic',
      },
      {
        name: 'Get the Inputs',
        value: 'getInputs',
        action: 'Get the inputs',
        description: "Get the key's records, without their answers",
      },
      {
        name: 'Post a Run',
        value: 'postRun',
        action: 'Post a run',
        description: "Grade what the workflow did with the key's records",
      },
      {
        name: 'Post Live Records',
        value: 'postLive',
        action: 'Post live records',
        description: 'Record what the workflow did with real work',
      },
      {
        name: 'Save a Config',
        value: 'saveConfig',
        action: 'Save a config',
        description: 'Make a workflow, or change how it is graded',
      },
    ],
  },
  WORKFLOW_PICKER,
  ...SETTINGS.map((setting) => ({ ...setting, displayOptions: shownFor(setting.name) })),
];
