package discrete

// __declspec(dllexport) unsigned long NvOptimusEnablement = 1;
// __declspec(dllexport) unsigned long AmdPowerXpressRequestHighPerformance = 1;
import "C"
