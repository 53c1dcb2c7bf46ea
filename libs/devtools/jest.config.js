export default { displayName: 'devtools', preset: '../../jest.preset.js' };
