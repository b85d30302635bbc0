// Checks the types of a simulation's options, and fills in the defaults. The engine checks their limits.
import type { Fault, Plan, Shipping } from '../../../generated/bindings.js';
import { FAULT_KINDS, SHIPPING_DEFAULTS } from '../../../generated/constants.ts';
import type { SimulateOptions } from '../api.ts';
import { latencyError } from '../errors.ts';

export function need(isSound: boolean, name: string): void {
  if (!isSound) throw latencyError({ code: 'bad-option', text: name });
}

/** The bindings would quietly turn text and null into numbers. */
export function numberIn(name: string, value: unknown, least = 0): number {
  need(typeof value === 'number' && value >= least, name);
  return value as number;
}

function whole(name: string, value: number): number {
  need(value === numberIn(name, value) >>> 0, name);
  return value;
}

/** A misspelt name is refused, not passed over. */
function withDefaults<T extends object>(name: string, defaults: T, given: Partial<T> = {}): T {
  need(typeof given === 'object' && !!given, name);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [key] of entries) need(Object.hasOwn(defaults, key), key);
  return { ...defaults, ...Object.fromEntries(entries) };
}

const checkedShipping = (shipping: Shipping): Shipping => ({
  duringRun: shipping.duringRun,
  intervalMs: whole('intervalMs', shipping.intervalMs),
  batchSize: whole('batchSize', shipping.batchSize),
  maxCpuPercent: numberIn('maxCpuPercent', shipping.maxCpuPercent),
  maxPending: whole('maxPending', shipping.maxPending),
});

function checkedFault(fault: Fault): Fault {
  need(FAULT_KINDS.includes(fault?.kind), 'faults.kind');
  const from = numberIn('faults.from', fault.from);
  return { kind: fault.kind, from, to: numberIn('faults.to', fault.to, from) };
}

export function planOf(options?: SimulateOptions): Plan {
  const isLanguageModel = options?.scenario === 'language-model';
  const defaults: Required<SimulateOptions> = {
    seed: 0,
    seconds: 120,
    machines: 1,
    scenario: 'http',
    requestsPerSecond: isLanguageModel ? 20 : 100,
    shipping: {},
    faults: [],
  };
  const given = withDefaults('options', defaults, options);
  const shipping = withDefaults('shipping', SHIPPING_DEFAULTS, given.shipping);
  need(isLanguageModel || given.scenario === 'http', 'scenario');
  need(typeof shipping.duringRun === 'boolean', 'duringRun');
  need(Array.isArray(given.faults), 'faults');
  return {
    seed: whole('seed', given.seed),
    seconds: numberIn('seconds', given.seconds),
    machines: whole('machines', given.machines),
    scenario: given.scenario,
    requestsPerSecond: numberIn('requestsPerSecond', given.requestsPerSecond),
    shipping: checkedShipping(shipping),
    // Unlike `map`, this visits the holes of a sparse array.
    faults: Array.from(given.faults, checkedFault),
  };
}

/** In whole ms, from 1970 to the last date that JavaScript has. */
export function startOf(start: Date | number): number {
  const ms = new Date(numberIn('start', start instanceof Date ? start.getTime() : start)).getTime();
  return numberIn('start', ms);
}
