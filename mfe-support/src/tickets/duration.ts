const [HOUR, DAY] = [60, 24 * 60];

/** In its two largest units: "45 dk", "3 sa 20 dk", "2 gün 4 sa". */
export function formatMinutes(minutes: number): string {
  const [days, hours] = [Math.floor(minutes / DAY), Math.floor((minutes % DAY) / HOUR)];
  const parts: [number, string][] =
    days > 0
      ? [
          [days, 'gün'],
          [hours, 'sa'],
        ]
      : [
          [hours, 'sa'],
          [minutes % HOUR, 'dk'],
        ];
  return (
    parts
      .filter(([count]) => count > 0)
      .flat()
      .join(' ') || '0 dk'
  );
}

export const formatAverage = (minutes: number | null): string =>
  minutes === null ? '—' : formatMinutes(minutes);
