import { mapValues } from '../collections';
import { forms } from '../forms/all-forms';
import { AJV, BARE, CFWORKER, larger, OUR_FORMS, OURS } from '../labels';
import { watchers, watchRegistrations } from '../stress/listing';
import { alternatives, bare } from '../subjects/alternatives';
import { ours } from '../subjects/ours';
import { calling, firstCall, type Workload } from './calling';
import { changeFromCode, formCall, formMount, keystroke, typingPause } from './form-samples';
import { mounting } from './mounting';
import { verify, type Scenario } from './sample';
import { refusedTrip, repairedTrip, standardSchemas, trip } from './trip';
import { largeInput, largeResult, rowsInValibot, smallCall } from './workloads';

const only = <Value>(record: Record<string, Value>, labels: string[]): Record<string, Value> =>
  Object.fromEntries(labels.map((label) => [label, record[label]!]));

const all = { ...alternatives, ...ours };
const oursAndBare = only(all, [BARE, ...OURS]);
const formTools = only(
  forms,
  Object.keys(forms).filter((label) => forms[label]!.hasTool),
);

const calls = (subjects: typeof all, workload: Workload, count: number): Scenario =>
  mapValues(subjects, (subject) => calling(subject, workload, count));

/** Against a bare tool that checks nothing, and so returns its input as it came. */
const checkedCalls = (labels: string[], workload: Workload): Scenario => ({
  [BARE]: calling(bare, { ...trip(), input: workload.input, expected: workload.input }, 40),
  ...calls(only(all, labels), workload, 40),
});

/** Functions, so that a page builds only the data of the scenario that it runs. */
export const scenarios = {
  mount: () => mapValues(all, (subject) => mounting(subject, 100)),
  'mount-and-call': () => mapValues(all, (subject) => mounting(subject, 100, true)),
  'first-call': () => mapValues(all, (subject) => firstCall(subject, smallCall(true))),

  'small-read': () => calls(all, smallCall(true), 100),
  'small-write': () => calls(all, smallCall(false), 100),
  input: () => calls(all, largeInput(1000), 5),
  'input-closures': () => ({
    [BARE]: calling(bare, largeInput(1000), 5),
    ...calls(ours, largeInput(1000, rowsInValibot), 5),
  }),
  result: () => calls(all, largeResult(1000), 5),

  nested: () => checkedCalls([AJV, CFWORKER, ...OURS], trip()),
  repair: () => checkedCalls(OURS, repairedTrip),
  refusal: () => checkedCalls([AJV, CFWORKER, ...OURS], refusedTrip),
  zod: () => checkedCalls(OURS, trip(standardSchemas.zod)),
  valibot: () => checkedCalls(OURS, trip(standardSchemas.valibot)),
  arktype: () => checkedCalls(OURS, trip(standardSchemas.arktype)),

  keystroke: () => mapValues(forms, keystroke),
  'typing-pause': () => mapValues(only(forms, OUR_FORMS), typingPause),
  'form-change': () => mapValues(forms, changeFromCode),
  'form-mount': () => mapValues(forms, (form) => formMount(form, 200)),
  'form-call': () => mapValues(formTools, (form) => formCall(form, 200, 3)),

  client: () =>
    mapValues(watchers, (_, label) => async () => {
      const { known, time } = await watchRegistrations(label, 400);
      verify(known, 400);
      return time;
    }),

  'scale-tools': () => tenfold(oursAndBare, 100, (subject, size) => mounting(subject, size)),
  'scale-input': () =>
    tenfold(oursAndBare, 1000, (subject, size) => calling(subject, largeInput(size), 2)),
  'scale-result': () =>
    tenfold(oursAndBare, 1000, (subject, size) => calling(subject, largeResult(size), 2)),
  'scale-form-mount': () => tenfold(forms, 50, formMount),
  'scale-form-call': () => tenfold(formTools, 50, (form, size) => formCall(form, size, 2)),
} satisfies Record<string, () => Scenario>;

export type ScenarioName = keyof typeof scenarios;

/** Each subject at `size`, and beside it at ten times that. */
function tenfold<Subject>(
  subjects: Record<string, Subject>,
  size: number,
  sample: (subject: Subject, size: number) => Scenario[string],
): Scenario {
  return Object.fromEntries(
    Object.entries(subjects).flatMap(([label, subject]) => [
      [label, sample(subject, size)],
      [larger(label), sample(subject, 10 * size)],
    ]),
  );
}
