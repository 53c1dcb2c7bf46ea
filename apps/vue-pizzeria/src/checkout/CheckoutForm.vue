<script setup lang="ts">
import {
  CHECKOUT_FIELDS,
  DELIVERY_FEE,
  emptyCheckout,
  fillCheckoutTool,
  formatPrice,
  orderQuestion,
  placeOrderTool,
  sendOrder,
  totalOf,
  type Order,
} from '@workspace/pizzeria';
import { computed, nextTick, reactive, ref, useTemplateRef, watch, watchSyncEffect } from 'vue';
import { useWebMCPForm } from 'webmcp-adapters/vue';
import { useCart } from '../cart/cart';
import { useOrders } from '../orders/orders';
import { checkoutSchema } from './checkout-schema';
import TextField from './TextField.vue';
import { useCoupons } from './use-coupons';
import { useFieldErrors } from './use-field-errors';

const emit = defineEmits<{ placed: [order: Order] }>();

const cart = useCart();
const orders = useOrders();
const coupons = useCoupons();
const form = useTemplateRef('form');

const checkout = reactive(emptyCheckout());
const schema = computed(() => checkoutSchema(checkout.method, coupons.check));
const submitting = ref(false);
const { errorAt, touch, validate } = useFieldErrors(checkout, schema);

const percentOff = computed(() => coupons.discounts.get(checkout.coupon));
const couponHint = computed(() => {
  if (checkout.coupon && percentOff.value === undefined) return 'Checking…';
  return percentOff.value ? `${percentOff.value}% off the pizzas` : '';
});

const total = computed(() =>
  totalOf(cart.summary.subtotal, checkout.method === 'delivery', percentOff.value),
);
watchSyncEffect(() => (checkout.total = formatPrice(total.value)));

// Two tools on one form: the first only fills it in, the second also submits it.
const shared = { schema, submitting, fields: CHECKOUT_FIELDS };
const fillTool = useWebMCPForm(checkout, { ...fillCheckoutTool, ...shared });
const orderTool = useWebMCPForm(checkout, {
  ...placeOrderTool,
  ...shared,
  confirm: () => orderQuestion(checkout),
  submit: (_, { signal }) => placeOrder(signal),
});

const agentAtWork = computed(() => fillTool.isExecuting.value || orderTool.isExecuting.value);

// An agent blurs no field, so this shows the person what the agent was refused for.
watch([fillTool.lastError, orderTool.lastError], (failures) => {
  for (const { path } of failures.flatMap((failure) => failure?.issues ?? [])) {
    touch(path.slice(1).replaceAll('/', '.'));
  }
});

async function placeOrder(signal?: AbortSignal): Promise<Order> {
  submitting.value = true;
  try {
    const order = await sendOrder(cart.lines, total.value, checkout, signal);
    orders.add(order);
    emit('placed', order);
    cart.clear();
    return order;
  } finally {
    submitting.value = false;
  }
}

async function onSubmit(): Promise<void> {
  if (!(await validate())) {
    await nextTick();
    form.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  } else if (!submitting.value) {
    await placeOrder();
  }
}

function field(path: string): { error?: string; onBlur(): void } {
  return { error: errorAt(path), onBlur: () => touch(path) };
}
</script>

<template>
  <form
    ref="form"
    class="card stack"
    :class="{ 'agent-at-work': agentAtWork }"
    aria-label="Checkout"
    novalidate
    @submit.prevent="onSubmit"
  >
    <div class="fields">
      <TextField
        v-model="checkout.name"
        v-bind="field('name')"
        label="Name"
        autocomplete="name"
        required
      />
      <TextField
        v-model="checkout.phone"
        v-bind="field('phone')"
        label="Phone"
        type="tel"
        autocomplete="tel"
        required
      />
    </div>
    <fieldset class="chips">
      <legend>Pickup or delivery</legend>
      <label
        ><input v-model="checkout.method" type="radio" name="method" value="pickup" /> Pickup</label
      >
      <label>
        <input v-model="checkout.method" type="radio" name="method" value="delivery" />
        Delivery, {{ formatPrice(DELIVERY_FEE) }}
      </label>
    </fieldset>
    <div v-if="checkout.method === 'delivery'" class="fields">
      <TextField
        v-model="checkout.address.street"
        v-bind="field('address.street')"
        label="Street"
        autocomplete="address-line1"
        required
      />
      <TextField
        v-model="checkout.address.postcode"
        v-bind="field('address.postcode')"
        label="Postcode"
        autocomplete="postal-code"
        required
      />
    </div>
    <div class="fields">
      <TextField
        v-model="checkout.coupon"
        v-bind="field('coupon')"
        label="Coupon"
        :hint="couponHint"
      />
      <TextField v-model="checkout.note" v-bind="field('note')" label="Note" />
    </div>
    <div class="row spread">
      <div class="field">
        <label for="total">Total</label>
        <input id="total" size="9" readonly :value="checkout.total" />
      </div>
      <button type="submit" class="primary" :disabled="submitting">Place order</button>
    </div>
  </form>
</template>
