/** A lint rule against `**`, whose last digits differ between JavaScript engines. */
const noPower = {
  create(context) {
    const check = (node) => {
      if (node.operator.startsWith("**")) {
        context.report({ node, message: "** differs between engines. Multiply instead." });
      }
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: "exact" }, rules: { "no-power": noPower } };
