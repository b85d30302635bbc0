import { define } from '../../ui/define.ts';
import { Widget } from '../../ui/widget.ts';

export class FanOut extends Widget {
  protected override content(): unknown {
    return '';
  }
}

define('latency-fan-out', FanOut);
