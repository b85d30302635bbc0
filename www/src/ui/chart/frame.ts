// The element around every chart. It keeps what the reader chose, and joins the view to its painter and its markup.
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { OPEN_ON_LOG, type Drawing, type Scale } from '../../engine/charts.ts';
import { engineState } from '../../engine/wasm.ts';
import { NARROWING_WORDS } from '../../i18n/catalogues.ts';
import { haveArrived, Part } from '../../loading/part.ts';
import { define } from '../define.ts';
import { differs } from '../differs.ts';
import { download } from '../download.ts';
import { keepable } from '../keeping/keepable.ts';
import { Keeper } from '../keeping/keeper.ts';
import { awaited, type Wait } from '../pending.ts';
import { cumulativeWait } from './cumulative.ts';
import { Explorer } from './explorer.ts';
import { figureMarkup, SCALES, type MoveWords } from './markup.ts';
import { Painter } from './painter.ts';
import { pictureOf } from './picture.ts';
import type { OnRange, RangePicker } from './range.ts';
import { drawView, surfaceOf } from './request.ts';
import { placeTip } from './tip.ts';
import { holdView, letGoOfView, type ChartView } from './view.ts';

const RANGE = new Part(() => import('./range.ts'));

/** What a chart is of. A live one only grows, so it stays the same. */
const dataOf = (view: ChartView) =>
  'run' in view ? [view.chart, view.run, view.other, view.population] : 'live' in view ? view.own?.id : view;

class ChartFrame extends LitElement {
  @property({ attribute: false, hasChanged: differs }) view!: ChartView;
  /** Given, the chart's dots can be moved. */
  @property({ attribute: false }) onMove: ((index: number, ms: number) => void) | undefined;
  /** For a chart in which what moves is no request. */
  @property({ attribute: false }) moveWords: MoveWords | undefined;
  /** Given, a stretch of a chart over time can be chosen. */
  @property({ attribute: false }) onRange: OnRange | undefined;
  /** Shown under the chart. */
  @property({ attribute: false }) remark: unknown;
  /** While its data keeps changing, it is drawn only in view, and in a frame of its own. */
  @property({ attribute: false }) isStreaming: boolean | undefined;
  /** Null with nothing to draw, and undefined until the chart has had room to draw. */
  @state() drawing: Drawing | null | undefined;
  @state() chosenScale: Scale | undefined;
  @state() private showsTable = false;
  /** The width that the drawing's coordinates span. */
  width = 0;

  readonly #explorer = new Explorer(this);
  readonly #painter = new Painter(this);
  #picker: RangePicker | undefined;
  /** The view, with a hold on its runs for as long as the frame is on the page. */
  #held: ChartView | undefined;

  constructor() {
    super();
    const scale = keepable(
      v.nullable(v.picklist(SCALES)),
      () => this.chosenScale ?? null,
      (saved) => (this.chosenScale = saved ?? undefined),
    );
    new Keeper(
      this,
      () => scale,
      () => `chart ${this.#id}`,
    );
  }

  get scale(): Scale {
    const opensOnLog = this.view.opensOnLog === true || OPEN_ON_LOG.some((chart) => chart === this.view.chart);
    return this.view.scale ?? this.chosenScale ?? (opensOnLog ? 'log' : 'linear');
  }

  get #id(): string {
    return this.view.own?.id ?? this.view.chart;
  }

  get #rangeWait(): Wait {
    const { language } = this.view.i18n;
    return { parts: [RANGE, NARROWING_WORDS[language]], language, isQuiet: true };
  }

  get #range(): RangePicker | undefined {
    if (!this.onRange || !haveArrived(this.#rangeWait.parts)) return undefined;
    return (this.#picker ??= new RANGE.value.RangePicker(this, this.#explorer));
  }

  /** No shadow root of its own, so that the canvas is in its widget's. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  redraw(): void {
    this.#painter.invalidate();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hold(undefined);
  }

  #hold(view: ChartView | undefined): void {
    const before = this.#held;
    this.#held = view && engineState() === 'ready' ? holdView(view) : undefined;
    letGoOfView(before);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.isConnected && (changed.has('view') || !this.#held)) this.#hold(this.view);
    // Its steps were those of the earlier drawing.
    if (changed.has('view')) this.#picker?.cancel();
    const before = changed.get('view');
    if (before && differs(dataOf(this.view), dataOf(before))) this.#explorer.dataReplaced();
    // A scale that was chosen for one chart says nothing about another.
    if (changed.has('view') && before?.chart !== this.view.chart) this.chosenScale = undefined;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('view')) this.#explorer.viewChanged();
    if (changed.has('view') || changed.has('chosenScale')) this.#painter.invalidate();
    this.#painter.catchUp();
    const spot = this.#range?.spot(this.view.i18n) ?? this.#explorer.spot;
    const stage = spot && this.querySelector<HTMLElement>('.chart-stage');
    if (stage) placeTip(stage, spot.rect, stage.clientWidth / this.width);
  }

  prepareDrawing(room: number, isForPaper = false): (() => void) | undefined {
    const view = this.#held;
    const canvas = this.querySelector('canvas');
    if (!view || !canvas) return undefined;
    const surface = surfaceOf(this, room, isForPaper);
    return () => {
      try {
        this.drawing = drawView(canvas, view, this.scale, { ...surface, held: this.#explorer.held });
        this.width = surface.width;
      } catch (error) {
        // The widget itself says that the engine has crashed.
        if (engineState() === 'ready') throw error;
      }
    };
  }

  readonly #setScale = (scale: Scale): void => {
    this.#explorer.dismiss();
    this.chosenScale = scale;
  };

  async #save(): Promise<void> {
    const canvas = this.querySelector('canvas');
    const title = this.querySelector<HTMLElement>('.chart-title');
    const picture = canvas && title && (await pictureOf(canvas, title));
    if (picture) download(`${this.#id}.png`, picture);
  }

  protected override render(): unknown {
    return awaited(this, cumulativeWait(this.view), () => this.#figure());
  }

  #figure(): TemplateResult {
    const { chart, own, i18n } = this.view;
    return figureMarkup({
      id: this.#id,
      title: own?.title ?? i18n.words.charts.titles[chart],
      i18n,
      scale: this.view.scale ? undefined : this.scale,
      drawing: this.drawing,
      explorer: this.#explorer,
      moveWords: this.moveWords ?? i18n.words.charts,
      stretch: this.#range?.spot(i18n),
      rangeHint: this.onRange && awaited(this, this.#rangeWait, () => this.#range?.hint(this.#id, i18n)),
      remark: this.remark,
      showsTable: this.showsTable,
      onScale: this.#setScale,
      onTable: (isOpen) => (this.showsTable = isOpen),
      onSave: () => void this.#save(),
      onTheme: this.#painter.pageChanged,
    });
  }
}
define('latency-chart-frame', ChartFrame);

export type FrameOptions = Partial<Pick<ChartFrame, 'onMove' | 'moveWords' | 'onRange' | 'remark' | 'isStreaming'>>;

/** A chart in its frame. The widget that shows it includes `chartStyles`. */
export const chartFrame = (
  view: ChartView,
  { onMove, moveWords, onRange, remark, isStreaming }: FrameOptions = {},
): TemplateResult =>
  html`<latency-chart-frame .view=${view} .onMove=${onMove} .moveWords=${moveWords} .onRange=${onRange} .remark=${remark} .isStreaming=${isStreaming}></latency-chart-frame>`;
