export const PIPELINE_PATH = '/modules/customers/opportunities';
export const FOLLOW_UPS_PATH = '/modules/customers/follow-ups';

export const pathOfOpportunity = ({ id }: { id: string }): string => `${PIPELINE_PATH}/${id}`;
