/** The booking form's controls; `bind` writes the attribute that binds one to its field. */
export function bookingControls(bind: (path: string) => string, country: string) {
  const input = (path, type = 'text') =>
    `<input type="${type}" data-field="${path}" ${bind(path)}>`;
  const select = (path, options) =>
    `<select data-field="${path}" ${bind(path)}>${options}</select>`;
  return {
    address: input('address.street') + input('address.floor'),
    others: `
      <label>Name ${input('name')}</label>
      ${['note', 'email', 'zip', 'code', 'cardNumber'].map((path) => input(path)).join('')}
      ${input('guests', 'number')} ${input('price', 'number')} ${input('newsletter', 'checkbox')}
      ${['from', 'to', 'arrival'].map((path) => input(path, 'date')).join('')}
      <input [type]="revealed() ? 'text' : 'password'" data-field="access" ${bind('access')}>
      <button id="reveal" type="button" (click)="revealed.set(true)"></button>
      ${select('room', '<option value="single">One bed</option><option value="double">Two beds</option>')}
      ${select('country', '<option>fr</option><option>de</option>')}
      ${select('city', `<option value=""></option>@for (city of cities[${country}]; track city) {<option [value]="city">{{ city }}</option>}`)}
      <input type="radio" value="pickup" ${bind('method')}><input type="radio" value="delivery" ${bind('method')}>`,
  };
}
