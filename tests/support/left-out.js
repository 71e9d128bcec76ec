module.exports = () => {
  if (process.env.TEST_POSTGRES_URL) return;
  console.log(
    '\nLeft out: the tests on PostgreSQL, in a browser and of the installed package. .ci/run runs those too.',
  );
};
