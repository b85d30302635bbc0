import { define } from '../../ui/define.ts';
import { Widget } from '../../ui/widget.ts';

export class Cards extends Widget {
  protected override content(): unknown {
    return '';
  }
}

define('latency-cards', Cards);
