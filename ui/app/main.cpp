#include "app/program.hpp"

int main(int argc, char* argv[]) {
    return thorns::runProgram(argc, argv);
}
