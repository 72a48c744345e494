import { chartApi, ROUTABLE_ACCOUNTS, type Account, type PostingRules } from '@ta/contracts';
import { CURRENT_VAT_RATES, formatPercent } from '@ta/domain';
import {
  Card,
  Form,
  FormActions,
  Loaded,
  SelectField,
  TextLink,
  useApi,
  useApiForm,
  useApiQuery,
  useCan,
  useToast,
} from '@ta/ui';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { ACCOUNTING } from '../links';
import { SectionPage } from '../section-page';
import { useAccounts } from './account-field';

/** One for each choice on the page; a blank account means no rule. */
const Choices = z.object({
  slots: z.array(z.object({ account: z.string(), vatRate: z.string().nullable() })),
});

export function PostingRulesPage(): ReactNode {
  const accounts = useAccounts();
  return (
    <SectionPage
      section="books"
      title="Otomatik kayıtlar"
      description="Faturaların, masrafların ve stok hareketlerinin işleneceği alt hesaplar. Değişiklik, sonraki kayıtlara uygulanır."
    >
      <Loaded query={useApiQuery(chartApi.getPostingRules, {})}>
        {({ rules }) => (
          <Loaded query={accounts}>{({ items }) => <RulesForm rules={rules} accounts={items} />}</Loaded>
        )}
      </Loaded>
    </SectionPage>
  );
}

function RulesForm({ rules, accounts }: PostingRules & { accounts: Account[] }): ReactNode {
  const api = useApi();
  const toast = useToast();
  const can = useCan();
  const mayChange = can(chartApi.savePostingRules);
  const slots = ROUTABLE_ACCOUNTS.flatMap(({ code, byRate }) => {
    const own = rules.filter(({ account }) => account.startsWith(code));
    const rates = [
      null,
      ...(byRate ? CURRENT_VAT_RATES.toReversed() : []),
      ...own.map(({ vatRate }) => vatRate),
    ];
    // No KDV is posted at the rate of zero.
    return [...new Set(rates)]
      .filter((vatRate) => vatRate !== '0' || !code.endsWith('91'))
      .map((vatRate) => ({
        code,
        vatRate,
        account: own.find((rule) => rule.vatRate === vatRate)?.account ?? '',
      }));
  });
  const form = useApiForm({
    schema: Choices,
    defaultValues: { slots: slots.map(({ account, vatRate }) => ({ account, vatRate })) },
    save: (chosen) =>
      api(chartApi.savePostingRules, { body: { rules: chosen.slots.filter(({ account }) => account) } }),
    onSaved: () => toast('Otomatik kayıt hesapları kaydedildi'),
  });

  return (
    <Form form={form}>
      <Card flush className="divide-y">
        {ROUTABLE_ACCOUNTS.map(({ code, title }) => {
          const choices = accounts
            .filter((account) => account.code.startsWith(`${code}.`))
            .map((account) => ({ value: account.code, label: `${account.code} ${account.name}` }));
          return (
            <section
              key={code}
              aria-label={title}
              className="grid gap-3 p-4 lg:grid-cols-[17rem_minmax(0,1fr)]"
            >
              <div>
                <h2 className="text-sm font-semibold">
                  <span className="mr-2 text-muted tabular-nums">{code}</span>
                  {title}
                </h2>
                {can(chartApi.createAccount) && (
                  <TextLink
                    className="text-table"
                    to={`${ACCOUNTING}/chart-of-accounts/add?parent=${code}&from=rules`}
                  >
                    Alt hesap aç
                  </TextLink>
                )}
              </div>
              {choices.length === 0 ? (
                <p className="self-center text-table text-muted">
                  Alt hesabı yok; doğrudan {code} hesabına işlenir.
                </p>
              ) : (
                <div className="grid gap-3 sm:grid-cols-2 xl:grid-cols-3">
                  {slots.map(
                    ({ vatRate, ...slot }, index) =>
                      slot.code === code && (
                        <SelectField
                          key={index}
                          name={`slots.${index}.account`}
                          label={
                            vatRate === null ? 'Varsayılan hesap' : `${formatPercent(vatRate)} KDV oranında`
                          }
                          disabled={!mayChange}
                          choices={[
                            {
                              value: '',
                              label: vatRate === null ? `${code} ana hesabı` : 'Varsayılan hesap',
                            },
                            ...choices,
                          ]}
                        />
                      ),
                  )}
                </div>
              )}
            </section>
          );
        })}
      </Card>
      {mayChange && <FormActions form={form} />}
    </Form>
  );
}
