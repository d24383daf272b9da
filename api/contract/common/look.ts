export type Tone = 'neutral' | 'waiting' | 'active' | 'success' | 'danger';

export interface StatusLook {
  label: string;
  tone: Tone;
}
