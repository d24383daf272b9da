import type { StoredProgress } from '../entities';

export const hasUnseenRisk = (progress: StoredProgress | null): boolean =>
  progress?.unseen_risk_at !== undefined;
