import { bookingHints, CITIES, describeForms, newBooking } from '@workspace/contracts';
import { computed, reactive, ref } from 'vue';
import { ToolError, useWebMCPForm } from 'webmcp-adapters/vue';
import { z } from 'zod';
import { mountApp } from './setup-app.js';

const input = (path, type = 'text') =>
  `<input type="${type}" name="${path}" data-field="${path}" v-model="model.${path}">`;
const select = (path, options) =>
  `<select name="${path}" data-field="${path}" v-model="model.${path}">${options}</select>`;

const template = `
  <form novalidate @submit.prevent="own++">
    <label>Name ${input('name')}</label>
    ${['note', 'email', 'zip', 'code', 'cardNumber'].map((path) => input(path)).join('')}
    ${input('guests', 'number')} ${input('from', 'date')} ${input('to', 'date')} ${input('newsletter', 'checkbox')}
    <input type="date" name="arrival" :value="model.arrival?.toJSON().slice(0, 10)">
    <input :type="revealed ? 'text' : 'password'" name="access" data-field="access" v-model="model.access">
    <button id="reveal" type="button" @click="revealed = true" />
    ${select('room', '<option value="single">One bed</option><option value="double">Two beds</option>')}
    ${select('country', '<option>fr</option><option>de</option>')}
    ${select('city', '<option value="" /><option v-for="city in CITIES[model.country]" :key="city">{{ city }}</option>')}
    <input v-for="method in ['pickup', 'delivery']" type="radio" name="method" :value="method" v-model="model.method">
    <template v-if="model.method === 'delivery'">${input('address.street')} ${input('address.floor')}</template>
    <input v-for="(item, row) in model.items" type="number" :data-field="'items.' + row + '.qty'" v-model="item.qty">
  </form>`;

const locked = { readOnly: true };

const schemaFor = (isDelivery, server) =>
  z
    .looseObject({
      name: z.string().min(1),
      note: z.string().optional(),
      email: z.string().superRefine(async (email, context) => {
        const message = email && (await server.checkEmail(email));
        if (message) context.addIssue({ code: 'custom', message });
      }),
      guests: z.int().max(6),
      price: z.number().meta(locked),
      zip: z
        .string()
        .regex(/^\d{5}$/)
        .optional(),
      code: z.string().regex(/^[a-z]*$/i),
      room: z.string(),
      method: z.string(),
      ...(isDelivery && { address: z.object({ street: z.string().min(1), floor: z.string() }) }),
      country: z.string(),
      city: z.string().optional(),
      from: z.string(),
      to: z.string(),
      arrival: z.date().nullish(),
      newsletter: z.boolean(),
      access: z.string(),
      cardNumber: z.string(),
      tags: z.array(z.string()),
      items: z.array(
        z.object({
          sku: z.string().meta(locked),
          qty: z.int().min(1),
          price: z.number().meta(locked),
        }),
      ),
    })
    .refine(({ from, to }) => from <= to, { path: ['to'], message: 'is before the start' });

describeForms((options, app, server) => {
  const model = reactive(newBooking());
  const [own, submitting] = [ref(0), ref(false)];
  const wrapper = mountApp(
    {
      template,
      setup() {
        const isDelivery = computed(() => model.method === 'delivery');
        const schema = computed(() => schemaFor(isDelivery.value, server));
        useWebMCPForm(model, {
          ...options,
          schema,
          submitting,
          fields: { ...bookingHints, ...options.fields },
        });
        return { model, own, CITIES, revealed: ref(false) };
      },
    },
    app,
  );
  return {
    element: wrapper.element,
    model: () => model,
    submitAsPerson(until) {
      submitting.value = true;
      until.then(() => (submitting.value = false));
    },
    rejectEmail: (message) =>
      new ToolError('The server objected.', { issues: [{ path: '/email', message }] }),
    ownSubmissions: () => own.value,
    destroy: () => wrapper.unmount(),
  };
});
