import { FormProvider, useForm } from 'react-hook-form';
import { expectText, showForm } from '@test/forms';
import { AmountOffers } from './AmountOffers';

const Offer = ({ isNew }) => (
  <FormProvider {...useForm({ defaultValues: { amount: '' } })}>
    <AmountOffers offers={[{ label: '表中的合计', fen: 370_000 }]} isNew={isNew} />
  </FormProvider>
);

test('someone who may not see money is offered none', async () => {
  await showForm('technician', <Offer isNew />);
  expect(document.body).not.toHaveTextContent('3,700');
});

test('an existing order is told the sum, and its amount is left alone', async () => {
  await showForm('order_clerk', <Offer isNew={false} />);
  await expectText('¥3,700.00。合同金额不会随之改变');
  expect(document.body).not.toHaveTextContent('填为合同金额');
});
