import { TRAFFIC_ALERTS } from '../../../src/engine/live/alerts/traffic.ts';
import { HOURS_IN_WEEK } from '../../../src/engine/time.ts';
import { seeded } from '../random.ts';
import { type Flow, simulateTraffic, type Trouble } from './traffic.ts';

type AlertCode = keyof typeof TRAFFIC_ALERTS;

const QUARTER = 13 * HOURS_IN_WEEK;

/** How often each alert opens in a quarter with nothing wrong. Each quarter is a new workflow's first. */
export function falseAlerts(flow: Flow, quarters: number): Record<string, number> {
  const random = seeded(6);
  const alerts = Object.entries(TRAFFIC_ALERTS).map(([code, watch]) => ({ code, watch, isOpen: false, opened: 0 }));
  for (let quarter = 0; quarter < quarters; quarter++) {
    const nextHour = simulateTraffic(flow, random);
    for (let hour = 0; hour < QUARTER; hour++) {
      const history = nextHour();
      for (const alert of alerts) {
        const wasOpen = alert.isOpen;
        alert.isOpen = alert.watch(history, wasOpen) !== undefined;
        if (alert.isOpen && !wasOpen) alert.opened++;
      }
    }
  }
  return Object.fromEntries(alerts.map(({ code, opened }) => [code, opened / quarters]));
}

export interface Detection {
  /** The hours until the alert first opened, for each trial, in order. If it never did, they are infinite. */
  hours: number[];
  /** How many times it opened, on average, while the trouble lasted. */
  openings: number;
}

/** The trouble begins at any hour of the week, after five weeks with nothing wrong, and lasts for some hours. */
export function detect(flow: Flow, code: AlertCode, trouble: Trouble, trials: number, lasts: number): Detection {
  const random = seeded(7);
  const openedAt = Array.from({ length: trials }, () => {
    const nextHour = simulateTraffic(flow, random);
    for (let hour = 0; hour < 5 * HOURS_IN_WEEK; hour++) nextHour();
    const opened: number[] = [];
    for (let hour = 1, isOpen = false; hour <= lasts; hour++) {
      const wasOpen: boolean = isOpen;
      isOpen = TRAFFIC_ALERTS[code](nextHour(trouble), wasOpen) !== undefined;
      if (isOpen && !wasOpen) opened.push(hour);
    }
    return opened;
  });
  return {
    hours: openedAt.map(([first]) => first ?? Number.POSITIVE_INFINITY).sort((a, b) => a - b),
    openings: openedAt.flat().length / trials,
  };
}
