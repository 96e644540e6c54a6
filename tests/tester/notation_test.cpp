// What an export makes of guards and tags, on small texts. The course has three stages here.
#include "tester/solution/notation.hpp"

#include <gmock/gmock.h>

#include "tester/errors.hpp"
#include "tester/solution/kept_lines.hpp"

namespace tester {
namespace {

using testing::ElementsAre;

std::vector<std::string> exports_of(std::string_view source, const std::string& path = "a.cpp") {
  const std::vector<SourceLine> lines = read_notation(path, source, {"one", "stage-two", "three"});
  return {exported_text(lines, 0), exported_text(lines, 1), exported_text(lines, 2)};
}

std::string refusal_of(std::string_view source) {
  try {
    exports_of(source);
  } catch (const RigError& error) {
    return error.what();
  }
  return "";
}

TEST(Notation, AGuardedStatementComesWithItsStage) {
  EXPECT_THAT(exports_of("  if (has(Stage::stage_two)) a();  // why\n"
                         "  if (!has(Stage::three))\n"
                         "    b(1,\n"
                         "      2);\n"),
              ElementsAre("  b(1,\n    2);\n", "  a();  // why\n  b(1,\n    2);\n", "  a();  // why\n"));
}

TEST(Notation, OfAChainTheFirstBranchThatHoldsIsKept) {
  EXPECT_THAT(exports_of("if (has(Stage::three)) {\n  c();\n"
                         "} else if (has(Stage::stage_two)) {\n  b();\n"
                         "} else {\n  a();\n}\n"),
              ElementsAre("a();\n", "b();\n", "c();\n"));
}

TEST(Notation, GuardsNest) {
  EXPECT_THAT(exports_of("if (has(Stage::stage_two)) {\n"
                         "  if (x) {\n"
                         "    if (!has(Stage::three)) {\n"
                         "      a();\n"
                         "    }\n"
                         "  }\n"
                         "}\n"),
              ElementsAre("", "if (x) {\n  a();\n}\n", "if (x) {\n}\n"));
}

TEST(Notation, ATrailingTagCoversItsLine) {
  EXPECT_THAT(exports_of("int a;\nint b;   // stage: three\nint c;  // not exported\n"),
              ElementsAre("int a;\n", "int a;\n", "int a;\nint b;\n"));
}

TEST(Notation, ATagAloneCoversAParagraphWithItsDeeperLines) {
  EXPECT_THAT(exports_of("// stage: stage-two\nf() {\n  a;\n\n  // stage: three\n  b;\n}\n\ng();\n"),
              ElementsAre("g();\n", "f() {\n  a;\n}\n\ng();\n", "f() {\n  a;\n\n  b;\n}\n\ng();\n"));
}

TEST(Notation, CMakeAndPythonTagWithAHash) {
  EXPECT_THAT(exports_of("a()\nb()  # stage: three\n\n# not exported\nc()\n", "CMakeLists.txt"),
              ElementsAre("a()\n", "a()\n", "a()\nb()\n"));
}

TEST(Notation, WhatOnlyServedLaterLinesGoesWithThem) {
  EXPECT_EQ(exports_of("a;\nnamespace {\n\n// stage: three\nf();\n}  // namespace\n")[0], "a;\n");
  EXPECT_EQ(exports_of("class A {\n  a;\n\n private:\n  b;  // stage: three\n};\n")[0], "class A {\n  a;\n};\n");
  EXPECT_EQ(exports_of("// Of a.\na;  // stage: three\n// Of both.\nb;  // stage: three\nc;\n")[0],
            "// Of both.\nc;\n");
}

TEST(Notation, AnUnknownStageIsRefusedWithItsLine) {
  EXPECT_EQ(refusal_of("a;\nb;  // stage: thre\n"), "a.cpp:2: there is no stage \"thre\". Did you mean \"three\"?");
  EXPECT_THAT(refusal_of("if (has(Stage::four)) a();\n"), testing::StartsWith("a.cpp:1: there is no stage \"four\""));
}

TEST(Notation, AGuardOfAnotherShapeIsRefusedUnlessNoExportHasIt) {
  for (const char* source : {
           "return has(Stage::one) ? 1 : 2;\n",
           "if (has(Stage::one) && x) a();\n",
           "if (has(Stage::one)) a(has(Stage::three));\n",
           "if (has(Stage::one)) {\n  a();\n",
           "if (has(Stage::one))\n  a();\nelse\n  b();\n",
           "if (has(Stage::one)) {\n  a();\n} else if (x) {\n  b();\n}\n",
           "if (x) {\n  a();\n} else if (has(Stage::one)) {\n  b();\n}\n",
           "while (x)\n  if (has(Stage::one)) a();\n",
       }) {
    EXPECT_THAT(refusal_of(source), testing::HasSubstr("a guard is a whole statement")) << source;
    EXPECT_EQ(refusal_of(std::string("// not exported\n") + source), "") << source;
  }
}

}  // namespace
}  // namespace tester
