// A stand-in for the SCORM 1.2 API of Moodle 4.5, with the habits that can lose a mark.

/**
 * Runs in the player's page. `tracks` is what the server had for each SCO when that page was loaded. `window.calls`
 * notes each call of the SCO that is open, with the error code that it left.
 */
export function startMoodleApi({ tracks, given, query, hasNavigation }) {
  const text = (longest) => new RegExp(`^[^]{0,${longest}}$`);
  const [score, identifier] = [/^(100|\d{0,2})(\.\d*)?$/, /^[!-~]{0,255}$/];
  const status = /^(passed|completed|failed|incomplete|browsed)$/;
  const readable = {
    'cmi.core.lesson_location': text(255),
    'cmi.core.lesson_status': status,
    'cmi.core.score.raw': score,
    'cmi.core.score.min': score,
    'cmi.core.score.max': score,
    'cmi.suspend_data': text(4096),
    'cmi.objectives.n.id': identifier,
    'cmi.objectives.n.status': status,
    'cmi.objectives.n.score.raw': score,
  };
  const writeOnly = {
    'cmi.core.exit': /^(time-out|suspend|logout|)$/,
    'cmi.core.session_time': /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/,
    'cmi.interactions.n.id': identifier,
    'cmi.interactions.n.type': /^(true-false|choice|fill-in|matching|performance|sequencing|likert|numeric)$/,
    'cmi.interactions.n.student_response': text(255),
    'cmi.interactions.n.result': /^(correct|wrong|unanticipated|neutral)$/,
    ...(hasNavigation && { 'nav.event': /^(previous|continue)$/ }),
  };
  const modelOf = (name) => name.replace(/\.\d+\./, '.n.');
  const listOf = (name) => /^(cmi\.\w+)\.(\d+)\./.exec(name)?.slice(1) ?? [];

  /** By SCO, what counts as sent. A second launch from this page reads it, and not the server. */
  const sent = structuredClone(tracks);
  let [sco, values, counts, isOpen, error, usesBeacon] = ['', {}, {}, false, '0', false];
  const refuse = (code, answer = 'false') => ((error = code), answer);

  function post() {
    const isNew = ([name, value]) => sent[sco][name] !== value && !/^nav|session_time$/.test(name);
    const changed = Object.fromEntries(Object.entries(values).filter(isNew));
    Object.assign(sent[sco], changed);
    const address = `/commit?${query}&sco=${sco}`;
    if (usesBeacon) return (navigator.sendBeacon(address, JSON.stringify(changed)), 'true');
    const request = new XMLHttpRequest();
    request.open('POST', address, false);
    try {
      request.send(JSON.stringify(changed));
    } catch {
      return 'true';
    }
    return request.status === 200 ? 'true' : refuse('101');
  }

  const api = {
    LMSInitialize() {
      if (isOpen) return refuse('101');
      [sco, isOpen, counts] = [window.openSco, true, { 'cmi.interactions': 0, 'cmi.objectives': 0 }];
      const single = Object.entries((sent[sco] ??= {})).filter(([name]) => modelOf(name) === name);
      // The lists go back to what they were when the page was loaded.
      const listed = Object.entries(tracks[sco] ?? {}).filter(([name]) => modelOf(name) !== name);
      for (const item of new Set(listed.map(([name]) => listOf(name).join(' ')))) counts[item.split(' ')[0]] += 1;
      values = { 'cmi.core.lesson_status': 'not attempted', ...Object.fromEntries([...single, ...listed]) };
      return 'true';
    },
    LMSGetValue(name) {
      if (name.endsWith('._count')) return counts[name.replace('._count', '')];
      if (name in given) return given[name];
      return modelOf(name) in readable ? (values[name] ?? '') : refuse(modelOf(name) in writeOnly ? '404' : '201', '');
    },
    LMSSetValue(name, value) {
      const pattern = readable[modelOf(name)] ?? writeOnly[modelOf(name)];
      if (!pattern) return refuse(name in given ? '403' : '201');
      if (!pattern.test(value) || (pattern === score && value > 100)) return refuse('405');
      const [list, index] = listOf(name);
      if (index > counts[list]) return refuse('201');
      if (Number(index) === counts[list]) counts[list] += 1;
      values[name] = pattern === score ? String(Number(value)) : value;
      return 'true';
    },
    LMSCommit: post,
    LMSFinish() {
      isOpen = false;
      if (values['cmi.core.lesson_status'] === 'not attempted') values['cmi.core.lesson_status'] = 'completed';
      if (values['nav.event'] === 'continue') setTimeout(window.openNextSco);
      return post();
    },
  };

  window.calls = [];
  window.API = { LMSGetLastError: () => error };
  for (const [name, call] of Object.entries(api)) {
    window.API[name] = (...values) => {
      error = '0';
      const answer = isOpen || name === 'LMSInitialize' ? call(...values) : refuse('301');
      window.calls.push({ name, values, error });
      return answer;
    };
  }
  // A closing page may make no synchronous request. Moodle never goes back to them once its tab has been hidden.
  window.useBeacon = () => (usesBeacon = true);
  addEventListener('beforeunload', window.useBeacon);
}
