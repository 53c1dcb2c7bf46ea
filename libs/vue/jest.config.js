export default { displayName: 'vue', preset: '../../jest.preset.js' };
