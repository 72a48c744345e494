// The labels are those of tests/browser/journey.spec.ts.
const email = `cypress-${Date.now()}@example.com`;
const password = 'gizli-şifre';

const labelled = (label: string): Cypress.Chainable<JQuery> =>
  cy
    .contains('label', new RegExp(`^${label}$`))
    .invoke('attr', 'for')
    .then((id) => cy.get(`[id="${id}"]`));

function pick(label: string, typed: string, name: string): void {
  labelled(label).type(typed);
  cy.contains('[role=option]', name).click();
  labelled(label).should('have.value', name);
}

const created = (path: string, body: object): Cypress.Chainable<string> =>
  cy.request<{ id: string }>('POST', `/api/${path}`, body).its('body.id');

function expectStock(pieces: number): void {
  cy.visit('/modules/products');
  cy.contains('tr', 'Kağıt Havlu')
    .invoke('text')
    .should('match', new RegExp(`${pieces}\\s*adet`));
}

describe('a sale', () => {
  before(() => {
    const owner = { name: 'Deneme Kullanıcı', phone: '+905550000000', companyName: 'Deneme Ticaret' };
    const product = { code: 'KH-A', name: 'Kağıt Havlu', kind: 'goods', unit: 'C62', vatRate: '20' };
    cy.request('POST', '/api/identity/register', { ...owner, email, password });
    created('customers/parties', { name: 'Işık Market', roles: ['customer', 'supplier'] }).then((partyId) => {
      created('products/items', { ...product, salePrice: '150' }).then((productId) => {
        created('sales/invoices', {
          direction: 'purchase',
          partyId,
          supplierNumber: 'EGE-1',
          date: new Date().toISOString().slice(0, 10),
          issue: true,
          lines: [{ productId, quantity: '10', unitPrice: '100' }],
        });
      });
    });
    cy.clearCookies();
  });

  it('is typed after signing in, and stock falls', () => {
    cy.visit('/login');
    labelled('E-posta').type(email);
    labelled('Şifre').type(`${password}{enter}`);
    cy.location('pathname').should('equal', '/dashboard');
    expectStock(10);

    cy.visit('/sales/add');
    pick('Müşteri', 'isik', 'Işık Market');
    pick('Ürün / hizmet', 'Kağıt', 'Kağıt Havlu');
    labelled('Miktar').type('{selectAll}4{ctrl+enter}');
    cy.contains('[role=dialog] button, [role=alertdialog] button', /^Faturayı/).click();
    cy.contains('h1', /Satış faturası SAT\d{4}000000001/);
    expectStock(6);
  });
});
