/**
 * `<latency-live>`: a simulated load test that streams its metrics, over a delivery that the learner can break.
 *
 * Attributes: lang, locale.
 */
import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import * as v from 'valibot';
import { attempt, type LatencyError } from '../../engine/errors.ts';
import { FAULT_KINDS, playback, simulate } from '../../engine/live.ts';
import type { Family, Fault, FaultKind, Live, Playback, Queue, View } from '../../engine/live.ts';
import { WIDGET_WORDS } from '../../i18n/catalogues.ts';
import { familyCharts, MAIN_FAMILIES } from '../../ui/chart/family.ts';
import { chartStyles } from '../../ui/chart/styles.ts';
import { menu, valueOf, watchedDisclosure } from '../../ui/controls.ts';
import { define } from '../../ui/define.ts';
import { download } from '../../ui/download.ts';
import { History } from '../../ui/keeping/history.ts';
import { keepable, together, type Keepable } from '../../ui/keeping/keepable.ts';
import { button, problem, refusalText } from '../../ui/notice.ts';
import { OpenSections } from '../../ui/open-sections.ts';
import { sheets } from '../../ui/styles.ts';
import { Widget } from '../../ui/widget.ts';
import { isOn, isSwitchedLater, isTooLate, SECONDS, STORY, switchings, toggled } from './faults.ts';
import css from './live.css';
import { Player } from './player.ts';
import { QueryBox } from './query.ts';
import { batchLog, IN_A_STRIP, queueStrips } from './queue.ts';
import { FIRST_SETTINGS, SETTINGS, settingsForm, type Settings } from './settings.ts';
import { finalSummary } from './summary.ts';
import { LIVE_WORDS, liveWords } from './words.ts';

const SPEEDS = [1, 5, 20];
/** The second at which it waits to be started, so that the first view has batches and lines. */
const OPENING = 40;
/** Only the clock moves on every frame. The rest waits this long between changes, however fast batches come. */
const REFRESH_MS = 200;
/** Empty charts, which keep their place until the first batch arrives. */
const AWAITED: Family[] = [
  { kind: 'duration', name: 'http_req_duration', points: [] },
  { kind: 'failure-rate', name: 'http_req', points: [] },
];

const along = (seconds: number) => `${Math.min(seconds / SECONDS, 1) * 100}%`;

export class LiveMetrics extends Widget {
  static override styles = [Widget.styles, chartStyles, sheets(css)];

  protected override readonly catalogues = [WIDGET_WORDS, LIVE_WORDS];

  @state() private settings = FIRST_SETTINGS;
  @state() private faults: Fault[] = [];
  @state() private refusal: LatencyError | undefined;
  private readonly opened = new OpenSections(this, { settings: false, others: false, log: false, query: false });

  private readonly player = new Player(this, OPENING, (time) => this.frame(time));
  private readonly queryBox = new QueryBox(this);
  private readonly history = new History(
    this,
    keepable(
      STORY,
      () => ({ faults: this.faults, at: this.player.at }),
      ({ faults, at }) => {
        [this.faults, this.player.at] = [faults, at];
        this.player.play(false);
        this.dropRun();
      },
    ),
  );
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** The whole run, simulated again at each change. Playing only reveals it. */
  private run: { live: Live; playback: Playback } | undefined;
  private nextChange = 0;
  private refreshed = 0;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dropRun();
  }

  /** The next render simulates it again. */
  private dropRun(): void {
    this.run?.live.free();
    this.run = undefined;
  }

  protected override work(): Keepable {
    return together({
      settings: keepable(
        SETTINGS,
        () => this.settings,
        (settings) => {
          this.settings = settings;
          this.dropRun();
        },
      ),
      run: this.history,
      speed: keepable(
        v.picklist(SPEEDS),
        () => this.player.speed,
        (speed) => (this.player.speed = speed),
      ),
      query: this.queryBox.history,
      opened: this.opened.work,
    });
  }

  protected override prepare(): void {
    if (!this.run && this.isConnected) this.simulate(this.settings, this.faults);
  }

  /** A refused change leaves the run as it was. */
  private simulate(settings: Settings, faults: Fault[]): void {
    const { machines, scenario, ...shipping } = settings;
    const { value: live, error } = attempt(() =>
      simulate({ seed: 1, seconds: SECONDS, machines, scenario, shipping, faults }),
    );
    this.refusal = error;
    if (!live) return;
    const wasOver = this.isOver;
    this.run?.live.free();
    this.run = { live, playback: playback(live) };
    this.settings = settings;
    this.faults = faults;
    this.seek(wasOver ? Infinity : this.player.at);
  }

  private get isOver(): boolean {
    return this.player.at >= (this.run?.playback.ends ?? Infinity);
  }

  private get isAtStart(): boolean {
    return this.player.at === 0 || this.player.at === OPENING;
  }

  private seek(at: number): void {
    this.player.at = Math.min(at, this.run?.playback.ends ?? 0);
    if (this.isOver) this.player.play(false);
    this.requestUpdate();
  }

  private restart(): void {
    if (this.faults.length > 0) this.history.step();
    this.player.at = 0;
    this.simulate(this.settings, []);
  }

  private playOrPause(): void {
    if (this.isOver) this.restart();
    this.player.play(!this.player.isPlaying);
  }

  private canToggle(kind: FaultKind): boolean {
    return !this.isOver && !isTooLate(kind, this.player.at);
  }

  private toggle(kind: FaultKind): void {
    if (!this.canToggle(kind)) return;
    if (isSwitchedLater(this.faults, kind, this.player.at)) this.history.step();
    this.simulate(this.settings, toggled(this.faults, kind, this.player.at));
    if (this.isAtStart) this.player.play(true);
  }

  private frame(time: number): void {
    const { at } = this.player;
    if (this.isOver || (at >= this.nextChange && time - this.refreshed >= REFRESH_MS)) {
      this.refreshed = time;
      this.seek(at);
    } else if (!this.reducedMotion.matches) this.showClock();
  }

  protected override updated(): void {
    this.showClock();
  }

  /** Written directly, so that a frame costs no render. */
  private showClock(): void {
    const slider = this.renderRoot.querySelector<HTMLInputElement>('[name=time]');
    const clock = this.renderRoot.querySelector<HTMLElement>('.clock');
    if (!slider || !clock) return;
    const { i18n, player } = this;
    const text = liveWords(i18n).second(i18n.number(Math.floor(player.at)));
    slider.valueAsNumber = player.at;
    if (clock.textContent !== text) clock.textContent = slider.ariaValueText = text;
  }

  private controls(): unknown {
    const { i18n, player } = this;
    const text = liveWords(i18n);
    const scrub = (event: Event) => {
      const at = Number(valueOf(event));
      this.seek(at < SECONDS ? at : Infinity);
    };
    const band = ({ from, to }: Fault) =>
      html`<i style=${styleMap({ left: along(from), right: `calc(100% - ${along(to)})` })}></i>`;
    const fault = (kind: FaultKind) =>
      html`<button type="button" name=${kind} aria-pressed=${!this.isOver && isOn(this.faults, kind, player.at)}
        aria-disabled=${!this.canToggle(kind)} @click=${() => this.toggle(kind)}>${text.faults[kind]}</button>`;
    return html`<div class="row">
        <button type="button" name="play" @click=${() => this.playOrPause()}>${player.isPlaying ? text.pause : this.isAtStart || this.isOver ? text.start : text.resume}</button>
        ${button({ label: text.restart, run: () => this.restart() })}
        ${menu({
          name: 'speed',
          label: text.speed,
          labelHidden: true,
          options: SPEEDS.map((speed) => [speed, i18n.ltr(`×${i18n.number(speed)}`)] as const),
          value: player.speed,
          onChange: (speed) => {
            player.speed = speed;
            this.requestUpdate();
          },
        })}
        <b class="clock"></b>${this.history.buttons(i18n.words.keeping)}
      </div>
      <div class="timeline" dir="ltr">
        <input type="range" name="time" max=${SECONDS} step="any" aria-label=${i18n.words.charts.words.elapsed} @input=${scrub} />
        <div>${this.faults.map(band)}</div>
      </div>
      <div role="group" aria-labelledby="break"><p id="break" class="small">${this.isOver ? text.nothingToBreak : text.break}</p><div class="row faults">${FAULT_KINDS.map(fault)}</div></div>`;
  }

  private status({ summary }: View, { machines }: Queue): string {
    const text = liveWords(this.i18n).states;
    if (summary) return summary.isDelivered ? text.over : text.summaryLost;
    if (!this.settings.duringRun) return text.silent;
    if (this.player.at > SECONDS) return text.draining;
    if (machines.some((each) => each.isOverPending)) return text.overPending;
    if (machines.some((each) => each.isGated)) return text.gated;
    return machines.some((each) => each.retryAt !== null) ? text.retrying : '';
  }

  /** What is closed is not rendered, and so costs nothing during playback. */
  private section(id: keyof typeof this.opened.isOpen, title: string, content: () => unknown): unknown {
    const { isOpen, onToggle } = this.opened.watch(id);
    const shown = html`<div class="stack">${isOpen ? content() : nothing}</div>`;
    return watchedDisclosure({ id, title, isOpen, onToggle }, shown);
  }

  protected override content(): unknown {
    if (!this.run) return nothing;
    const { i18n, refusal } = this;
    const { at } = this.player;
    const { live, playback } = this.run;
    const text = liveWords(i18n);
    const view = playback.view(at);
    const queue = playback.queue(at, IN_A_STRIP);
    const changes = [...playback.moments, ...switchings(this.faults)];
    this.nextChange = changes.reduce((next, moment) => (moment > at && moment < next ? moment : next), Infinity);

    const charts = (families: Family[]) =>
      families.flatMap((family) => familyCharts(family, SECONDS, i18n, this.player.isPlaying));
    const main = AWAITED.map((awaited) => view.families.find(({ name }) => name === awaited.name) ?? awaited);
    const others = view.families.filter(({ name }) => !MAIN_FAMILIES.includes(name));
    const change = (part: Partial<Settings>) => {
      if (part.scenario) this.opened.isOpen.others = true;
      this.simulate({ ...this.settings, ...part }, this.faults);
    };
    const save = () =>
      download(
        'simulated-run.txt',
        new Blob([live.openMetrics({ start: Date.now() - SECONDS * 1000 })], { type: 'text/plain' }),
      );
    return html`<div class="stack">
      ${this.controls()}
      <div role="alert">${refusal && problem(refusalText(refusal, i18n))}</div>
      <div class="queue stack">
        <div class="row spread"><h3>${text.queue}</h3><span class="small badge">${i18n.words.common.simulated}</span></div>
        ${queueStrips(queue, i18n)}
        <p role="status">${this.status(view, queue)}</p>
        ${view.summary ? finalSummary(view.summary, live.run, i18n) : nothing}
      </div>
      <div class="panes tiles">${charts(main)}</div>
      <div>
        ${this.section('settings', text.settings.title, () => settingsForm(this.settings, change, i18n))}
        ${this.section('others', text.others, () => (others.length ? html`<div class="panes">${charts(others)}</div>` : i18n.words.charts.words.nothingYet))}
        ${this.section('log', text.log, () => batchLog(playback, at, i18n))}
        ${this.section('query', text.query.title, () => [this.queryBox.render(playback, at, i18n), html`<div>${button({ label: text.download, run: save })}</div>`])}
      </div>
    </div>`;
  }
}

define('latency-live', LiveMetrics);
