// The SCORM 1.2 run-time API, which the LMS puts on a window above the lesson's.
import { watchAbsence } from './absence.ts';
import { witness, type Fate } from './witness.ts';

type Call = 'LMSInitialize' | 'LMSGetValue' | 'LMSSetValue' | 'LMSCommit' | 'LMSFinish';
type Player = typeof window & { API: Record<Call, (...values: string[]) => unknown> };

/** By the name of their element, in the order in which to set them. */
export type Values = Record<string, string>;

/** A note on the API object, which outlasts this page for as long as the LMS's own page is open. */
const LAST_LAUNCH = Symbol.for(`latency-lab ${location.pathname}`);

const LAUNCHER = frameElement?.getAttribute('src') ?? '';

function playerAbove(frame: Window | null): Player | undefined {
  if (!frame) return undefined;
  try {
    if ((frame as Partial<Player>).API?.LMSInitialize) return frame as Player;
  } catch {
    // A frame of another origin. One further up may be ours again.
  }
  return frame.parent === frame ? undefined : playerAbove(frame.parent);
}

export class Lms {
  /** Undefined when there is no LMS, or it refuses the session. */
  static connect(): Lms | undefined {
    const player =
      playerAbove(window) ?? playerAbove(opener as Window | null) ?? playerAbove(top?.opener as Window | null);
    const lms = player && new Lms(player);
    return lms && lms.#call('LMSInitialize', '') === 'true' ? lms : undefined;
  }

  /** SCORM does not number attempts, but Moodle does, in the address that launches a lesson. Empty elsewhere. */
  readonly attemptNumber = /[?&]attempt=(\d+)/.exec(`${LAUNCHER} ${document.referrer}`)?.[1] ?? '';
  readonly isMoodle = this.attemptNumber !== '';

  /**
   * How this lesson's last launch from the same page of the LMS ended. After one, Moodle answers with what it was told
   * then, whether or not its server got it.
   */
  readonly lastLaunch: 'sent' | 'unsent' | undefined;

  /** When the LMS's page was loaded, and with it the values that `get` finds. */
  readonly loadedAt: number;
  /** Whether another device may have changed those values since. */
  readonly isStale: () => boolean;

  private readonly api: Player['API'];

  private constructor(private readonly player: Player) {
    [this.api, this.loadedAt] = [player.API, player.performance.timeOrigin];
    this.lastLaunch = Reflect.get(this.api, LAST_LAUNCH) as Lms['lastLaunch'];
    // Moodle reads every lesson's values once, with its own page.
    this.isStale = watchAbsence(this.isMoodle ? this.api : {});
  }

  /** Loads the LMS's page again, which is the only way to fresh values. */
  reopen(): void {
    const { location, opener } = this.player as { location: Location; opener: unknown };
    const [, folder, query] = /^(.*)\/loadSCO\.php\?(.*\bscoid=.*)$/.exec(LAUNCHER) ?? [];
    if (folder === undefined) return location.reload();
    // A reload would post Moodle's form again, with the first lesson and any request for a new attempt.
    location.replace(`${folder}/player.php?${query}${opener ? '&display=popup' : ''}`);
  }

  noteLaunch(state: 'sent' | 'unsent'): void {
    Reflect.set(this.api, LAST_LAUNCH, state);
  }

  get(name: string): string {
    return this.#call('LMSGetValue', name);
  }

  /** Undefined for a list that this LMS does not keep. */
  lengthOf(list: 'interactions' | 'objectives'): number | undefined {
    const count = this.get(`cmi.${list}._count`);
    return /^\d+$/.test(count) ? Number(count) : undefined;
  }

  set(name: string, value: string): boolean {
    return this.#call('LMSSetValue', name, value) === 'true';
  }

  commit(): { isAccepted: boolean; fate?: Promise<Fate> } {
    let isAccepted = false;
    const call = () => void (isAccepted = this.#call('LMSCommit', '') === 'true');
    const fate = this.isMoodle ? witness(this.player, call) : call();
    return { isAccepted, fate };
  }

  finish(): void {
    this.#call('LMSFinish', '');
  }

  /** For a review or a preview, which Moodle would complete if it were left as "not attempted". */
  finishUnmarked(): void {
    if (this.get('cmi.core.lesson_status') === 'not attempted') this.set('cmi.core.lesson_status', 'browsed');
    this.finish();
  }

  /** Some systems answer with booleans or numbers, and some throw when the network is down. */
  #call(name: Call, ...values: string[]): string {
    try {
      return String((this.api[name](...values) as string | number | boolean | undefined) ?? '');
    } catch {
      return '';
    }
  }
}
