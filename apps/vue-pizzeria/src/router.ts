import { createRouter, createWebHistory } from 'vue-router';
import { useAccount } from './account/account';
import SignInPage from './account/SignInPage.vue';
import MenuPage from './menu/MenuPage.vue';

export const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', meta: { title: 'Menu' }, component: MenuPage },
    {
      path: '/checkout',
      meta: { title: 'Checkout' },
      component: () => import('./checkout/CheckoutPage.vue'),
    },
    {
      path: '/orders',
      meta: { title: 'Orders' },
      beforeEnter: () => useAccount().signedIn || '/sign-in',
      component: () => import('./orders/OrdersPage.vue'),
    },
    { path: '/sign-in', meta: { title: 'Sign in' }, component: SignInPage },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
});

router.afterEach((to) => {
  document.title = `${to.meta.title} · Forno Piccolo`;
});
