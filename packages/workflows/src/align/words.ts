import { catalogue } from "../text/index.js";

export const wordsFor = catalogue({
  en: {
    options: {
      confirm: "Confirm",
      adjust: "Something is wrong",
      goal: "The goal",
      criteria: "The acceptance criteria",
      boundary: "The boundary",
      style: "The code style",
    },
    align: {
      title: (id: string) => `Is this what task ${id} means?`,
      adjustTitle: "Which part is wrong?",
      type: "Type",
      inScope: "In scope",
      outOfScope: "Out of scope",
      always: "Always",
      askFirst: "Ask first",
      never: "Never",
      style: "Code style",
      neverDo: ["Commit secrets or credentials", "Skip lint"],
      registered: (id: string) => `Task ${id} is registered`,
      confirmed: (path: string) => `Confirmed, and saved in ${path}`,
    },
  },
  zh: {
    options: {
      confirm: "确认",
      adjust: "有地方不对",
      goal: "目标",
      criteria: "验收标准",
      boundary: "边界",
      style: "代码风格",
    },
    align: {
      title: (id) => `任务 ${id} 是这个意思吗？`,
      adjustTitle: "哪一部分不对？",
      type: "类型",
      inScope: "范围之内",
      outOfScope: "范围之外",
      always: "始终要做",
      askFirst: "先问再做",
      never: "绝不能做",
      style: "代码风格",
      neverDo: ["提交密钥或凭据", "跳过 lint 检查"],
      registered: (id) => `已登记任务 ${id}`,
      confirmed: (path) => `已确认，并保存到 ${path}`,
    },
  },
});
