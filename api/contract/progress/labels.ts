export const PROGRESS_LABELS = { stage: '工序', expected_date: '预计完工' } as const;
