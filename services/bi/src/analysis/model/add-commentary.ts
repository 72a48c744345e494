import type { AnalysisResult, AnalysisType } from '@ta/contracts';
import { calibrateConfidence } from '../compose-report';
import { riskScoreOf } from '../figures/findings';
import type { Briefing } from './briefing';
import type { ModelOutcome } from './client';
import { readReply } from './read-reply';

const UNREADABLE = 'Modelin yanıtı okunamadı.';
const SENTENCE_END = /(?<=[^\d][.!?]) (?=[\p{Lu}[])/u;

/** The computed report stands, but with no score: nothing should look like a finished AI report. */
function withFailure(report: AnalysisResult, name: string, error: string): AnalysisResult {
  return {
    ...report,
    confidence_score: null,
    calibration: { ...report.calibration, confidence_calibrated: false },
    model: { status: 'failed', name, error },
  };
}

/** Adds the model's words to the computed report, less every statement that holds a number it was not given. */
export function addCommentary(
  report: AnalysisResult,
  type: AnalysisType,
  { known, mask }: Briefing,
  outcome: ModelOutcome,
): AnalysisResult {
  if ('error' in outcome) return withFailure(report, outcome.model, outcome.error);
  const reply = readReply(outcome.text);
  if (!reply) return withFailure(report, outcome.model, UNREADABLE);

  let dropped = 0;
  function holds(...statements: string[]): boolean {
    const isSound = statements.every((statement) => known.cover(statement));
    if (!isSound) dropped += 1;
    return isSound;
  }
  const sound = (statements: string[]): string[] =>
    statements.filter((each) => holds(each)).map((each) => mask.restore(each));

  const { executive_summary, answer, insights, recommendations, risks, next_steps } = reply.commentary;
  const [summary] = sound(executive_summary ? [executive_summary] : []);
  const steps = sound(next_steps);
  const by = 'model' as const;
  const merged: AnalysisResult = {
    ...report,
    executive_summary: summary ?? report.executive_summary,
    answer: sound(answer?.split(SENTENCE_END) ?? []).join(' ') || null,
    insights: [...sound(insights).map((text) => ({ text, tone: 'info' as const, by })), ...report.insights],
    recommendations: [
      ...report.recommendations,
      ...recommendations
        .filter(({ action }) => holds(action))
        .map((each) => ({ ...each, action: mask.restore(each.action), by })),
    ],
    risks: [
      ...report.risks,
      ...risks
        .filter(({ risk, mitigation }) => holds(risk, mitigation))
        .map((each) => ({
          ...each,
          risk: mask.restore(each.risk),
          mitigation: mask.restore(each.mitigation),
          score: riskScoreOf(each),
          by,
        })),
    ],
    next_steps: steps.length > 0 ? steps : report.next_steps,
    model: { status: 'used', name: outcome.model, error: null },
  };
  return {
    ...merged,
    confidence_score: calibrateConfidence(merged, type),
    calibration: {
      confidence_calibrated: true,
      json_repaired: reply.isRepaired,
      summary_by_model: summary !== undefined,
      dropped_statements: dropped,
    },
  };
}
